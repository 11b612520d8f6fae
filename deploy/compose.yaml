name: bondi

services:
  bondi:
    build: ..
    env_file:
      - path: ../.env
        required: false
    environment:
      DATABASE_URL: sqlite:///data/bondi.db
    volumes:
      - data:/data
    restart: unless-stopped
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    logging:
      driver: local

volumes:
  data:
