# Adds the browser table, behind Caddy. docs/hosting.md has the command.
services:
  bondi:
    command: serve
    environment:
      BONDI_WEB: 0.0.0.0:8080
      BONDI_PUBLIC_URL: https://${BONDI_DOMAIN:?set it to the site's name}
      # Its port is not published, so only Caddy reaches it, from one of the networks that Docker makes.
      BONDI_PROXY: 10.0.0.0/8, 172.16.0.0/12, 192.168.0.0/16, fd00::/8

  caddy:
    image: caddy:2
    environment:
      BONDI_DOMAIN: ${BONDI_DOMAIN}
      BONDI_UPSTREAM: bondi:8080
    ports:
      - 80:80
      - 443:443
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    restart: unless-stopped
    logging:
      driver: local

# On a network without IPv6, every IPv6 visitor would have the gateway's address, and so share its rate limits.
networks:
  default:
    enable_ipv6: true
    ipam:
      config:
        - subnet: fd62:6f6e:6469::/64

volumes:
  certificates:
