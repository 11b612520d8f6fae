//! The checks that `bondi doctor` makes of a running site, as a browser would reach it.

use std::{
    net::{Ipv4Addr, Ipv6Addr, SocketAddr},
    time::Duration,
};

use anyhow::{Context, anyhow, ensure};
use futures_util::StreamExt;
use reqwest::{Client, StatusCode, header, redirect::Policy};
use serde_json::Value;
use tokio::time::timeout;
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{handshake::client::generate_key, protocol::Role},
};

use crate::config::WebOptions;

const TIMEOUT: Duration = Duration::from_secs(10);

type Finding = (&'static str, anyhow::Result<String>);

/// `listening_on` is where the running server listens, if one is running.
pub async fn diagnose(options: &WebOptions, listening_on: Option<SocketAddr>) -> Vec<Finding> {
    let Some(address) = listening_on else {
        let untried = |origin| ("site", Ok(format!("it is not running, so {origin} was not tried")));
        return options.public_url.iter().map(untried).collect();
    };

    let local_origin = format!("http://{}", on_this_machine(address));
    let mut findings = vec![("site", check_page(&local_origin).await)];
    let Some(origin) = &options.public_url else {
        findings.push(("socket", check_socket(&local_origin).await));
        return findings;
    };

    let public_page = check_page(origin).await;
    let is_reached = public_page.is_ok();
    findings.push(("public address", public_page));
    if is_reached {
        findings.push(("socket", check_socket(origin).await));
    }

    // The server itself speaks no TLS, so a site on HTTPS has a proxy.
    if origin.starts_with("https:") && options.proxies.is_empty() {
        let problem = anyhow!(
            "BONDI_PROXY is not set, so all visitors share one address's limits. Set it to the address that the reverse \
             proxy connects from: 127.0.0.1 if it runs beside Bondi, or its network if it is in a container"
        );
        findings.push(("proxy", Err(problem)));
    }
    findings
}

fn on_this_machine(address: SocketAddr) -> SocketAddr {
    match address {
        _ if !address.ip().is_unspecified() => address,
        SocketAddr::V4(_) => (Ipv4Addr::LOCALHOST, address.port()).into(),
        SocketAddr::V6(_) => (Ipv6Addr::LOCALHOST, address.port()).into(),
    }
}

/// A socket needs HTTP/1.1, and a visitor does not go through this machine's outgoing proxy.
fn client() -> reqwest::Result<Client> {
    Client::builder().http1_only().no_proxy().redirect(Policy::none()).timeout(TIMEOUT).build()
}

/// Over HTTPS, this also checks that the certificate is trusted, current and for that name.
async fn check_page(origin: &str) -> anyhow::Result<String> {
    let response = client()?.get(format!("{origin}/api/v1/about")).send().await;
    let response = response.map_err(reqwest::Error::without_url).with_context(|| format!("can't reach {origin}"))?;
    ensure!(response.status().is_success(), "{origin} answers {}", response.status());

    let about: Option<Value> = response.json().await.ok();
    ensure!(about.is_some_and(|about| about["days_kept"].is_number()), "{origin} is not a Bondi site");

    let certificate = if origin.starts_with("https:") { ", with a valid certificate" } else { "" };
    Ok(format!("{origin} answers{certificate}"))
}

/// Opens the socket of a room that does not exist, since the server says so in a frame.
async fn check_socket(origin: &str) -> anyhow::Result<String> {
    let request = client()?
        .get(format!("{origin}/api/v1/rooms/doctor/socket"))
        .header(header::ORIGIN, origin)
        .header(header::CONNECTION, "upgrade")
        .header(header::UPGRADE, "websocket")
        .header(header::SEC_WEBSOCKET_VERSION, "13")
        .header(header::SEC_WEBSOCKET_KEY, generate_key());
    let response = request.send().await?;
    ensure!(
        response.status() == StatusCode::SWITCHING_PROTOCOLS,
        "{origin} answers a WebSocket with {}, so nobody can play. The proxy must pass on the Upgrade, Connection and \
         Host headers",
        response.status()
    );

    let mut socket = WebSocketStream::from_raw_socket(response.upgrade().await?, Role::Client, None).await;
    let frame = timeout(TIMEOUT, socket.next()).await.ok().flatten();
    ensure!(matches!(frame, Some(Ok(frame)) if frame.is_text()), "a WebSocket opens at {origin}, but carries nothing");
    Ok(format!("a WebSocket works at {origin}"))
}
