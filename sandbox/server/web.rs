//! The page's server: files, pictures, and one socket for each open page.

use std::sync::Arc;

use axum::{
    Json, Router,
    extract::{
        Path, Query, State,
        ws::{Message as Frame, WebSocket, WebSocketUpgrade},
    },
    http::{
        StatusCode,
        header::{CACHE_CONTROL, CONTENT_DISPOSITION, CONTENT_SECURITY_POLICY, CONTENT_TYPE},
    },
    response::{IntoResponse, Response},
    routing::get,
};
use serde::Deserialize;
use serde_json::{Value, json};
use standin::{MessageId, Modal};
use tokio::task::{JoinError, JoinSet};

use crate::{
    action::Action,
    bundle::Files,
    community::{Community, Viewer},
    view,
};

/// A content security policy that keeps the page's requests on loopback, whatever a library's defaults are.
const SAME_ORIGIN_POLICY: &str = "default-src 'self' data:; script-src 'self'; style-src 'self' 'unsafe-inline'";

pub fn routes(community: Arc<Community>, files: Files) -> Router {
    let page = Router::new()
        .route("/", get(async |files| file(files, Path("index.html".into())).await))
        .route("/{name}", get(file))
        .with_state(Arc::new(files));
    Router::new()
        .route("/socket", get(connect))
        .route("/consent", get(consent))
        .route("/emojis/{id}", get(emoji))
        .route("/attachments/{message}/{id}", get(attachment))
        .with_state(community)
        .merge(page)
}

async fn file(State(files): State<Arc<Files>>, Path(name): Path<String>) -> Result<Response, StatusCode> {
    let bytes = files.get(&name).ok_or(StatusCode::NOT_FOUND)?.clone();
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("css") => "text/css",
        _ => "application/octet-stream",
    };
    let headers = [(CONTENT_TYPE, kind), (CONTENT_SECURITY_POLICY, SAME_ORIGIN_POLICY), (CACHE_CONTROL, "no-cache")];
    Ok((headers, bytes).into_response())
}

async fn emoji(State(community): State<Arc<Community>>, Path(id): Path<u64>) -> Result<Response, StatusCode> {
    let emoji = community.discord.emojis().into_iter().find(|emoji| emoji.id == id).ok_or(StatusCode::NOT_FOUND)?;
    // Browsers tell the type of a picture from its bytes.
    Ok(([(CACHE_CONTROL, "max-age=86400, immutable")], emoji.image).into_response())
}

async fn attachment(
    State(community): State<Arc<Community>>,
    Path((message, id)): Path<(u64, u64)>,
) -> Result<Response, StatusCode> {
    let files = community.discord.message(MessageId(message)).ok_or(StatusCode::NOT_FOUND)?.attachments;
    let file = files.iter().find(|file| file.id == id).ok_or(StatusCode::NOT_FOUND)?;
    // The stand-in accepts only file names that need no quoting.
    let download = format!("attachment; filename={}", file.filename);
    Ok(([(CONTENT_DISPOSITION, download)], file.bytes.to_vec()).into_response())
}

/// The query string, which names the user and the channel that a page wants to show.
#[derive(Default, Deserialize)]
#[serde(default)]
struct PageQuery {
    user: String,
    channel: String,
    /// The OAuth2 redirect URI of a login.
    #[serde(rename = "back")]
    redirect_uri: Option<String>,
}

/// Returns the OAuth2 code and the Activity's instance id, as Discord's client would once the user has consented.
async fn consent(State(community): State<Arc<Community>>, Query(query): Query<PageQuery>) -> Json<Value> {
    let Viewer { user, channel } = community.viewer(&query.user, &query.channel);
    let code = community.discord.authorize(user, query.redirect_uri.as_deref());
    let instance = community.discord.activity_instance(channel);
    Json(json!({ "code": code, "instance": instance }))
}

async fn connect(
    State(community): State<Arc<Community>>,
    Query(query): Query<PageQuery>,
    upgrade: WebSocketUpgrade,
) -> Response {
    let viewer = community.viewer(&query.user, &query.channel);
    // An error only means that the page has gone.
    upgrade.on_upgrade(async move |socket| _ = serve_socket(socket, community, viewer).await)
}

/// Sends the view whenever it changes. Each action is reported done once, after the view that shows its effect.
async fn serve_socket(mut socket: WebSocket, community: Arc<Community>, viewer: Viewer) -> anyhow::Result<()> {
    let mut changes = community.discord.changes();
    let mut actions = JoinSet::new();
    let mut sent_view = Value::Null;
    let mut done = None;
    let mut form = None;

    loop {
        let view = view::view(&community, viewer);
        if view != sent_view {
            socket.send(Frame::text(json!({ "view": view }).to_string())).await?;
            sent_view = view;
        }

        if let Some(done) = done.take() {
            let outcome = outcome_json(done, &mut form);
            socket.send(Frame::text(json!({ "done": outcome }).to_string())).await?;
        }

        tokio::select! {
            changed = changes.changed() => changed?,
            Some(outcome) = actions.join_next() => done = Some(outcome),
            frame = socket.recv() => match frame.transpose()? {
                Some(Frame::Text(text)) => {
                    let community = community.clone();
                    let form = form.clone();
                    actions.spawn(async move {
                        serde_json::from_str::<Action>(&text)?.perform(&community, viewer, form).await
                    });
                }
                Some(_) => {}
                None => return Ok(()),
            },
        }
    }
}

/// Describes how an action ended. If the bot answered with a form, it is also stored in `form`.
fn outcome_json(outcome: Result<anyhow::Result<Option<Modal>>, JoinError>, form: &mut Option<Modal>) -> Value {
    match outcome {
        Ok(Ok(None)) => json!({}),
        Ok(Ok(Some(modal))) => json!({ "form": view::form(form.insert(modal)) }),
        Ok(Err(error)) => json!({ "error": error.to_string() }),
        // The stand-in's panic is on standard error. It can quote other people's hands, so it stays there.
        Err(_) => json!({ "error": "This interaction failed. The sandbox's terminal says why." }),
    }
}
