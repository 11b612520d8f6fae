//! Accepts connections and serves HTTP on them. None may stay idle, or stall in its headers or its reading.

use std::{net::SocketAddr, sync::Arc, time::Duration};

use axum::{
    Router,
    extract::{ConnectInfo, Request},
    serve::Listener,
};
use hyper::{body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::{
    io::{AsyncRead, AsyncWrite},
    net::TcpListener,
};
use tokio_io_timeout::TimeoutStream;
use tower_service::Service;

use super::{address::Address, server::Server};

/// A request's headers must be complete this long after the connection opens, or after its last response.
const HEADER_TIMEOUT: Duration = Duration::from_secs(20);
/// A client that takes no byte of a response for this long is dropped.
const WRITE_TIMEOUT: Duration = Duration::from_secs(30);
/// The most that a connection buffers, which also limits a request's headers.
const LARGEST_BUFFER: usize = 32 * 1024;

pub async fn keep_accepting(mut listener: TcpListener, routes: Router, server: Arc<Server>) {
    loop {
        // This waits and tries again if the process is out of file descriptors.
        let (stream, peer) = Listener::accept(&mut listener).await;
        let slot = server.limits.connections.take(Address::from(peer.ip()));

        // A reverse proxy's connections carry everyone's requests.
        let is_a_proxy = server.options.proxies.iter().any(|proxy| proxy.contains(&peer.ip().to_canonical()));
        if slot.is_none() && !is_a_proxy {
            continue;
        }

        let _ = stream.set_nodelay(true);
        let routes = routes.clone();
        server.app.tasks.in_background(async move {
            let _slot = slot;
            serve(stream, peer, routes).await;
        });
    }
}

/// Returns once the connection has closed, or has become a socket.
async fn serve(stream: impl AsyncRead + AsyncWrite + Send + 'static, peer: SocketAddr, routes: Router) {
    let mut stream = TimeoutStream::new(stream);
    stream.set_write_timeout(Some(WRITE_TIMEOUT));

    let service = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        routes.clone().call(request)
    });

    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEADER_TIMEOUT).max_buf_size(LARGEST_BUFFER);
    // An error here is the client's own, and there is nobody left to tell.
    let _ = http.serve_connection(TokioIo::new(Box::pin(stream)), service).with_upgrades().await;
}

#[cfg(test)]
mod tests {
    use axum::routing::get;
    use tokio::{
        io::{AsyncWriteExt, duplex},
        time::{Instant, timeout},
    };

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_client_that_stalls_at_any_point_is_dropped() {
        let routes = Router::new().route("/", get("short")).route("/long", get("x".repeat(100_000)));

        for (sent, seconds) in [
            ("", 20),
            ("GET / HTTP/1.1\r\nHost: bondi", 20),
            ("GET / HTTP/1.1\r\nHost: bondi\r\n\r\n", 20),
            ("GET /long HTTP/1.1\r\nHost: bondi\r\n\r\n", 30),
        ] {
            let (mut client, connection) = duplex(1024);
            client.write_all(sent.as_bytes()).await.unwrap();

            let began = Instant::now();
            let serving = serve(connection, ([192, 0, 2, 1], 1).into(), routes.clone());
            timeout(Duration::from_secs(60), serving).await.expect(sent);
            assert_eq!(began.elapsed().as_secs(), seconds, "{sent}");
        }
    }
}
