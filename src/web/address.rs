//! Where a request comes from.

use std::net::IpAddr;

use axum::http::HeaderMap;
use ipnet::{IpNet, Ipv6Net};

/// The key of the rate limits: an IPv4 address, or the /64 that one IPv6 subscriber has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Address(pub IpAddr);

impl Address {
    /// The nearest hop that is not one of our proxies. Anything beyond it is that hop's own claim.
    pub fn of(peer: IpAddr, headers: &HeaderMap, proxies: &[IpNet]) -> Address {
        let lines = headers.get_all("x-forwarded-for").iter().rev();
        let hops = lines.flat_map(|line| line.to_str().unwrap_or_default().rsplit(','));
        let mut hops = hops.map_while(|hop| hop.trim().parse::<IpAddr>().ok());

        let mut nearest = peer.to_canonical();
        while proxies.iter().any(|proxy| proxy.contains(&nearest))
            && let Some(hop) = hops.next()
        {
            nearest = hop.to_canonical();
        }
        Address::from(nearest)
    }
}

impl From<IpAddr> for Address {
    fn from(address: IpAddr) -> Address {
        Address(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Net::new_assert(address, 64).network().into(),
            address => address,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn forwarding_headers_count_only_from_a_proxy() {
        for (peer, forwarded, counted_as) in [
            ("192.0.2.1", "198.51.100.7", "192.0.2.1"),
            ("10.0.0.2", "203.0.113.9, 198.51.100.7", "198.51.100.7"),
            ("::ffff:10.0.0.2", "198.51.100.7, 10.0.0.3", "198.51.100.7"),
            ("10.0.0.2", "198.51.100.7, nonsense", "10.0.0.2"),
            ("10.0.0.2", "2001:db8::1:2:3:4", "2001:db8::"),
        ] {
            let headers = HeaderMap::from_iter([("x-forwarded-for".parse().unwrap(), forwarded.parse().unwrap())]);
            let address = Address::of(peer.parse().unwrap(), &headers, &["10.0.0.0/8".parse().unwrap()]);
            assert_eq!(address.0.to_string(), counted_as);
        }
    }
}
