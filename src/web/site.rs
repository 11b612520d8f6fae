//! Listening, and telling the operator where.

use std::{
    net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket},
    sync::Arc,
    time::Duration,
};

use anyhow::Context;
use axum::Router;
use qrcode::{QrCode, render::unicode::Dense1x2};
use tokio::{
    net::{TcpListener, TcpSocket},
    sync::Semaphore,
};

use super::{
    connections, files,
    limits::AddressLimits,
    middleware,
    push::{PushSender, VapidKey},
    routes,
    server::Server,
};
use crate::{
    app::{App, BROWSERS, FrontEnd, Links, Reachability, TableHandle, TournamentHandle},
    config::WebOptions,
};

/// The listen backlog is long, because everyone reconnects at once after a restart.
const BACKLOG: u32 = 4096;
/// Enough to keep the database's readers busy, and few enough that other requests get their turn at them.
const SOCKETS_LOADING_AT_ONCE: usize = 32;
const SEND_BUFFER: u32 = 64 * 1024;
const DROP_IDLE_ADDRESSES_EVERY: Duration = Duration::from_secs(60);

pub struct Site {
    listener: TcpListener,
    options: WebOptions,
    links: Links,
    /// Whether other devices can reach the site.
    is_on_a_network: bool,
}

/// The site as the application sees it. It is up for as long as the process is, and it is told of no table,
/// since each page asks for its own.
pub struct SiteFrontEnd;

impl Reachability for SiteFrontEnd {
    fn name(&self) -> &'static str {
        BROWSERS
    }
}

impl FrontEnd for SiteFrontEnd {
    fn show_table(&self, _: &TableHandle) {}

    fn show_tournament(&self, _: &TournamentHandle) {}
}

impl Site {
    pub async fn bind(options: &WebOptions) -> anyhow::Result<Site> {
        let listener = listen(options.address).with_context(|| {
            format!("can't listen on {}; set BONDI_WEB to another port or address", options.address)
        })?;

        let mut address = listener.local_addr()?;
        if address.ip().is_unspecified() {
            address.set_ip(address_on_the_network().unwrap_or(IpAddr::V4(Ipv4Addr::LOCALHOST)));
        }
        let links = Links { origin: options.public_url.clone().unwrap_or(format!("http://{address}")) };

        let is_on_a_network = options.public_url.is_some() || !options.address.ip().is_loopback();
        Ok(Site { listener, options: options.clone(), links, is_on_a_network })
    }

    pub fn address(&self) -> std::io::Result<SocketAddr> {
        self.listener.local_addr()
    }

    pub fn links(&self) -> Links {
        self.links.clone()
    }

    /// Serves until the application stops.
    pub fn serve(self, app: App) -> anyhow::Result<()> {
        let push_key = Arc::new(VapidKey::new(app.alerts.secret_key())?);
        let sender =
            PushSender::new(app.clone(), push_key.clone(), self.links.origin.clone(), self.options.push_url.clone());
        app.tasks.in_background(sender.keep_delivering());

        self.announce();
        let Site { listener, options, links, .. } = self;
        let files = files::service(links.origin.clone());
        let limits = AddressLimits::new(&app.clock);
        let admissions = Arc::new(Semaphore::new(SOCKETS_LOADING_AT_ONCE));
        let server = Arc::new(Server { app: app.clone(), options, links, limits, admissions, push_key });

        let routes = Router::new().nest("/api/v1", routes::all()).fallback_service(files);
        let routes = middleware::wrap(routes, &server);
        app.tasks.in_background(connections::keep_accepting(listener, routes, server.clone()));

        app.tasks.in_background(async move {
            loop {
                tokio::time::sleep(DROP_IDLE_ADDRESSES_EVERY).await;
                server.limits.drop_idle_addresses();
            }
        });
        Ok(())
    }

    /// Prints the link, with a QR code if phones can open it.
    fn announce(&self) {
        let port = self.listener.local_addr().map_or(0, |address| address.port());
        tracing::info!(port, "serving the browser table");

        let link = format!("{}/", self.links.origin);
        let more = match QrCode::new(&link) {
            // The code is drawn light on dark, as most terminals are.
            Ok(code) if self.is_on_a_network => {
                code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build()
            }
            _ => format!("Only this computer can open it. For phones on your network, set BONDI_WEB=0.0.0.0:{port}"),
        };
        anstream::println!("Bondi is open at {link}\n{more}");
    }
}

/// This computer's address on its default route. Connecting a UDP socket only looks the route up, and sends nothing.
fn address_on_the_network() -> std::io::Result<IpAddr> {
    const RESERVED_FOR_DOCUMENTATION: &str = "192.0.2.1:9";

    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0))?;
    socket.connect(RESERVED_FOR_DOCUMENTATION)?;
    Ok(socket.local_addr()?.ip())
}

fn listen(address: SocketAddr) -> std::io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows, `SO_REUSEADDR` would let two programs share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    // Every connection inherits these. The buffer is all that can queue for a slow reader.
    socket.set_keepalive(true)?;
    socket.set_send_buffer_size(SEND_BUFFER)?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}
