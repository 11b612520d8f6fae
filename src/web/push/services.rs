//! The push services that the server may post to. A browser supplies the URL, so without this list anyone could aim
//! the server at any address.

use reqwest::Url;
use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, VariantArray)]
pub enum PushService {
    /// Chrome, and most browsers that are built on it.
    Google,
    Mozilla,
    Apple,
    /// Edge on Windows.
    Microsoft,
}

impl PushService {
    /// The service that this endpoint belongs to, with the endpoint as a URL. `None` for any other address.
    pub fn of(endpoint: &str) -> Option<(PushService, Url)> {
        let url = Url::parse(endpoint).ok()?;
        let is_plain_https =
            url.scheme() == "https" && url.port().is_none() && url.username().is_empty() && url.password().is_none();
        let host = url.domain().filter(|_| is_plain_https)?;

        let service = *PushService::VARIANTS.iter().find(|service| service.has_host(host))?;
        Some((service, url))
    }

    fn has_host(self, host: &str) -> bool {
        match self {
            PushService::Google => host == "fcm.googleapis.com",
            PushService::Mozilla => host == "updates.push.services.mozilla.com",
            PushService::Apple => host.ends_with(".push.apple.com"),
            PushService::Microsoft => host.ends_with(".notify.windows.com"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn service_of(endpoint: &str) -> Option<PushService> {
        PushService::of(endpoint).map(|(service, _)| service)
    }

    #[test]
    fn each_browsers_service_is_known() {
        for (endpoint, service) in [
            ("https://fcm.googleapis.com/fcm/send/abc:def", PushService::Google),
            ("https://FCM.googleapis.com:443/wp/abc", PushService::Google),
            ("https://updates.push.services.mozilla.com/wpush/v2/abc", PushService::Mozilla),
            ("https://web.push.apple.com/abc", PushService::Apple),
            ("https://wns2-par02p.notify.windows.com/w/?token=abc", PushService::Microsoft),
        ] {
            assert_eq!(service_of(endpoint), Some(service), "{endpoint}");
        }
    }

    #[test]
    fn no_other_address_is() {
        for endpoint in [
            "",
            "fcm.googleapis.com/abc",
            "http://fcm.googleapis.com/abc",
            "https://fcm.googleapis.com:8443/abc",
            "https://storage.googleapis.com/abc",
            "https://fcm.googleapis.com.example.org/abc",
            "https://fcm.googleapis.com@example.org/abc",
            "https://user:word@fcm.googleapis.com/abc",
            "https://example.org\\@fcm.googleapis.com/abc",
            "https://example.org/.push.apple.com",
            "https://example.org#.push.apple.com",
            "https://notpush.apple.com/abc",
            "https://localhost/abc",
            "https://127.0.0.1/abc",
            "https://[::1]/abc",
            "file:///etc/hosts",
        ] {
            assert_eq!(service_of(endpoint), None, "{endpoint}");
        }
    }
}
