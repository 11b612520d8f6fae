//! Settings from the environment and from `.env`.

use std::{
    collections::HashMap,
    env,
    fs::File,
    io::{self, Read},
    net::{IpAddr, Ipv4Addr, SocketAddr},
    num::NonZero,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, bail, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use ipnet::IpNet;
use tracing_subscriber::EnvFilter;

use crate::{
    app::DatabaseOptions,
    people::{on_one_line, parse_duration},
};

/// The size limit on `.env`, far above that of any real one.
const MAX_DOTENV_BYTES: u64 = 1 << 20;
const WEB_PORT: u16 = 8080;
/// The port that error messages suggest for `BONDI_METRICS`.
const METRICS_PORT: u16 = 9100;

pub const HOW_TO_GET_A_TOKEN: &str = "Open https://discord.com/developers/applications, create or pick an application, \
    and press Reset Token on its Bot page. Then set DISCORD_TOKEN to that token, in the environment or in a file \
    named .env in this folder.";

/// The validated settings. It does not implement `Debug`, so the token can't reach a log.
#[derive(Clone)]
pub struct Config {
    /// The bot's token, or `None` to run no bot.
    token: Option<String>,
    client_secret: Option<String>,
    pub database: DatabaseOptions,
    /// The origin of Discord's REST API, with no path.
    pub api_url: String,
    /// The pause before a computer's card.
    pub pace: Duration,
    /// Discord's global rate limit on the bot, or `None` for no limit.
    pub requests_per_second: Option<NonZero<u32>>,
    /// Where to serve health and metrics.
    pub metrics: Option<SocketAddr>,
    /// Where and how to serve the browser table, or `None` to serve none.
    pub web: Option<WebOptions>,
    pub log: Logging,
    /// For tests only: a file with a seed or a fixed deal, which replaces real randomness.
    pub chance_file: Option<PathBuf>,
}

/// The settings of the browser table's server.
#[derive(Clone)]
pub struct WebOptions {
    pub address: SocketAddr,
    /// The origin that links are made with.
    pub public_url: Option<String>,
    /// The reverse proxies whose forwarding headers are trusted.
    pub proxies: Vec<IpNet>,
    /// Whether strangers can be seated together.
    pub has_open_tables: bool,
    /// What the About page calls the site, and how it says to reach the operator.
    pub site_name: Option<String>,
    pub contact: Option<String>,
    /// How long erased data can last in the scheduled backups.
    pub backups_last: Option<Duration>,
    /// For tests only: an origin that gets every push, in place of the browsers' push services.
    pub push_url: Option<String>,
}

#[derive(Clone)]
pub struct Logging {
    /// An `EnvFilter` directive, already checked to parse.
    pub filter: String,
    pub json: bool,
}

/// The environment's variables, with those of `.env` as a fallback. A blank variable counts as not set.
pub struct Variables(HashMap<String, String>);

impl Variables {
    /// Reads the environment and `.env`. If `file` is given, it is read instead of `.env`, and must exist.
    pub fn load(file: Option<&Path>) -> anyhow::Result<Variables> {
        if let Some(file) = file {
            file.metadata().with_context(|| format!("can't open {}", file.display()))?;
        }

        let from_file = read_dotenv(file.unwrap_or(Path::new(".env")))?;
        let from_process =
            env::vars_os().filter_map(|(name, value)| Some((name.into_string().ok()?, value.into_string().ok()?)));
        Ok(from_file.into_iter().chain(from_process).collect())
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    pub fn pace(&self) -> anyhow::Result<Duration> {
        let text = self.get("BONDI_PACE_MS").unwrap_or("1000");
        let ms = text.parse().ok().filter(|&ms| ms <= 60_000);
        ms.map(Duration::from_millis)
            .with_context(|| format!("BONDI_PACE_MS is {text:?}, but must be milliseconds from 0 to 60000"))
    }

    pub fn database_url(&self) -> anyhow::Result<String> {
        let url = self.get("DATABASE_URL").unwrap_or("sqlite://bondi.db");
        // The value is not repeated, since another program's database address can hold a password.
        ensure!(
            url.starts_with("sqlite:") || !url.contains("://"),
            "DATABASE_URL must name an SQLite file, such as sqlite://bondi.db"
        );
        Ok(url.to_owned())
    }

    pub fn database(&self) -> anyhow::Result<DatabaseOptions> {
        let is_durable = self.switch("BONDI_DURABLE", "on")?;
        let backup_every = self.backup_interval()?;
        let url = self.database_url()?;
        let backup_folder = self.get("BONDI_BACKUP_FOLDER").map(PathBuf::from);

        let kept = self.get("BONDI_BACKUPS_KEPT").unwrap_or("7");
        let backups_kept = kept.parse().ok().filter(|&count| count > 0);
        let backups_kept = backups_kept
            .with_context(|| format!("BONDI_BACKUPS_KEPT is {kept:?}, but must be a whole number from 1"))?;

        Ok(DatabaseOptions { url, is_durable, backup_folder, backup_every, backups_kept })
    }

    fn switch(&self, name: &str, default: &str) -> anyhow::Result<bool> {
        let text = self.get(name).unwrap_or(default);
        ensure!(means_on(text) || means_off(text), "{name} is {text:?}, but must be on or off");
        Ok(means_on(text))
    }

    /// The time between automatic backups, or `None` if they are off.
    fn backup_interval(&self) -> anyhow::Result<Option<Duration>> {
        let text = self.get("BONDI_BACKUP_EVERY").unwrap_or("24h");
        let minute_to_year = 60..=366 * 24 * 60 * 60;
        let interval = parse_duration(&text.to_lowercase()).filter(|span| minute_to_year.contains(&span.as_secs()));
        ensure!(
            interval.is_some() || means_off(text),
            "BONDI_BACKUP_EVERY is {text:?}, but must be from a minute to a year, such as 6h or 7d, or off"
        );
        Ok(interval)
    }

    pub fn has_token(&self) -> bool {
        self.get("DISCORD_TOKEN").is_some()
    }

    /// Whether the variables ask for a browser table with no bot.
    pub fn is_web_only(&self) -> bool {
        !self.has_token() && self.get("BONDI_WEB").is_some()
    }

    /// Every invalid setting, which a missing token is not. Building a `Config` reports only the first.
    pub fn problems(&self) -> Vec<anyhow::Error> {
        [
            self.token_if_set().err(),
            self.client_secret().err(),
            self.database().err(),
            self.api_url().err(),
            self.pace().err(),
            self.requests_per_second().err(),
            self.address("BONDI_METRICS", METRICS_PORT).err(),
            self.web(None).err(),
            self.logging().err(),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    fn requests_per_second(&self) -> anyhow::Result<Option<NonZero<u32>>> {
        let text = self.get("DISCORD_REQUESTS_PER_SECOND").unwrap_or("50");
        text.parse().map(NonZero::new).ok().with_context(|| {
            format!("DISCORD_REQUESTS_PER_SECOND is {text:?}, but must be a whole number, or 0 for no limit")
        })
    }

    /// Reads a variable as an address to listen on. A bare port means that port on loopback.
    fn address(&self, name: &str, example_port: u16) -> anyhow::Result<Option<SocketAddr>> {
        let Some(text) = self.get(name) else { return Ok(None) };
        let address = match text.strip_prefix("localhost:").unwrap_or(text).parse::<u16>() {
            Ok(port) => Some(SocketAddr::from((Ipv4Addr::LOCALHOST, port))),
            Err(_) => text.parse().ok(),
        };
        address.map(Some).with_context(|| {
            format!(
                "{name} is {text:?}, but must be a port such as {example_port}, or an address such as \
                 0.0.0.0:{example_port}"
            )
        })
    }

    /// `default` is where to serve if `BONDI_WEB` is not set.
    fn web(&self, default: Option<SocketAddr>) -> anyhow::Result<Option<WebOptions>> {
        let public_url = self.origin("BONDI_PUBLIC_URL", "https://bondi.example.org")?;
        let proxies = self.get("BONDI_PROXY").unwrap_or_default().split([',', ' ']).filter(|text| !text.is_empty());
        let proxies = proxies.map(parse_proxy).collect::<anyhow::Result<_>>()?;
        let push_url = self.origin("BONDI_PUSH_URL", "http://127.0.0.1:8080")?;
        let address = self.address("BONDI_WEB", WEB_PORT)?.or(default);
        let has_open_tables = self.switch("BONDI_OPEN_TABLES", "off")?;

        Ok(address.map(|address| WebOptions {
            address,
            public_url,
            proxies,
            has_open_tables,
            site_name: self.get("BONDI_SITE_NAME").map(on_one_line),
            contact: self.get("BONDI_CONTACT").map(on_one_line),
            // A fault in these settings is reported with the database's.
            backups_last: self.database().ok().and_then(|database| database.backups_last()),
            push_url,
        }))
    }

    fn logging(&self) -> anyhow::Result<Logging> {
        let filter = self.get("RUST_LOG").unwrap_or("info");
        ensure!(EnvFilter::try_new(filter).is_ok(), "RUST_LOG is {filter:?}, but must be a filter such as bondi=debug");

        let format = self.get("BONDI_LOG_FORMAT").unwrap_or("text");
        let json = format.eq_ignore_ascii_case("json");
        ensure!(
            json || format.eq_ignore_ascii_case("text"),
            "BONDI_LOG_FORMAT is {format:?}, but must be text or json"
        );

        Ok(Logging { filter: filter.to_owned(), json })
    }

    fn token(&self) -> anyhow::Result<String> {
        let Some(token) = self.get("DISCORD_TOKEN") else { bail!("DISCORD_TOKEN is not set. {HOW_TO_GET_A_TOKEN}") };

        // People often paste the token with the `Bot ` of an Authorization header before it.
        let prefixed = token.split_once(char::is_whitespace).filter(|(prefix, _)| prefix.eq_ignore_ascii_case("bot"));
        let token = prefixed.map_or(token, |(_, bare)| bare.trim());
        ensure!(
            token.chars().all(|c| c.is_ascii_graphic()),
            "DISCORD_TOKEN holds a space or another character that no token has. {HOW_TO_GET_A_TOKEN}"
        );
        Ok(token.to_owned())
    }

    fn token_if_set(&self) -> anyhow::Result<Option<String>> {
        self.has_token().then(|| self.token()).transpose()
    }

    fn client_secret(&self) -> anyhow::Result<Option<String>> {
        let secret = self.get("DISCORD_CLIENT_SECRET");
        ensure!(
            secret.is_none_or(|secret| secret.chars().all(|c| c.is_ascii_graphic())),
            "DISCORD_CLIENT_SECRET holds a space or another character that no real one has. Copy it again from the \
             application's OAuth2 page"
        );
        Ok(secret.map(String::from))
    }

    fn api_url(&self) -> anyhow::Result<String> {
        let origin = self.origin("DISCORD_API_URL", "http://127.0.0.1:8080")?;
        Ok(origin.unwrap_or("https://discord.com".into()))
    }

    /// Reads a variable as an HTTP or HTTPS origin, with no path.
    fn origin(&self, name: &str, example: &str) -> anyhow::Result<Option<String>> {
        let Some(text) = self.get(name) else { return Ok(None) };
        let url = reqwest::Url::parse(text).ok().filter(|url| url.path() == "/" && url.scheme().starts_with("http"));
        url.map(|url| Some(url.origin().ascii_serialization()))
            .with_context(|| format!("{name} is {text:?}, but must be an origin such as {example}"))
    }
}

impl FromIterator<(String, String)> for Variables {
    /// Later pairs win. Quotes are dropped here too, since `docker run --env-file` and Windows' `set` keep them.
    fn from_iter<I: IntoIterator<Item = (String, String)>>(pairs: I) -> Variables {
        let unquote = |value: String| value.trim().trim_matches(['"', '\'', '“', '”', '‘', '’']).trim().to_owned();
        let pairs = pairs.into_iter().map(|(name, value)| (name, unquote(value)));
        Variables(pairs.filter(|(_, value)| !value.is_empty()).collect())
    }
}

impl Config {
    /// For `bondi run`, which needs a token unless it has a browser table to serve.
    pub fn for_running(variables: &Variables) -> anyhow::Result<Config> {
        let token = if variables.is_web_only() { None } else { Some(variables.token()?) };
        Config::read(variables, token, None)
    }

    /// For `bondi serve`, which always serves the browser table.
    pub fn for_serving(variables: &Variables) -> anyhow::Result<Config> {
        Config::read(variables, variables.token_if_set()?, Some((Ipv4Addr::LOCALHOST, WEB_PORT).into()))
    }

    pub fn token(&self) -> Option<&str> {
        self.token.as_deref()
    }

    /// The OAuth2 client secret, which turns on the Activity and logging in. It is ignored if there is no browser
    /// table.
    pub fn client_secret(&self) -> Option<&str> {
        self.client_secret.as_deref().filter(|_| self.web.is_some())
    }

    fn read(variables: &Variables, token: Option<String>, default_web: Option<SocketAddr>) -> anyhow::Result<Config> {
        Ok(Config {
            token,
            client_secret: variables.client_secret()?,
            web: variables.web(default_web)?,
            database: variables.database()?,
            api_url: variables.api_url()?,
            pace: variables.pace()?,
            requests_per_second: variables.requests_per_second()?,
            metrics: variables.address("BONDI_METRICS", METRICS_PORT)?,
            log: variables.logging()?,
            chance_file: variables.get("BONDI_CHANCE_FILE").map(PathBuf::from),
        })
    }
}

fn means_on(text: &str) -> bool {
    ["on", "true", "yes", "1"].contains(&text.to_lowercase().as_str())
}

fn means_off(text: &str) -> bool {
    ["off", "false", "no", "0"].contains(&text.to_lowercase().as_str())
}

/// Reads one entry of `BONDI_PROXY`: a network, or a single address.
fn parse_proxy(text: &str) -> anyhow::Result<IpNet> {
    let network = text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from));
    network.ok().with_context(|| {
        format!("BONDI_PROXY has {text:?}, but must list addresses or networks, such as 127.0.0.1, 172.16.0.0/12")
    })
}

/// Returns the names and values in a `.env` file. A missing file has none.
fn read_dotenv(path: &Path) -> anyhow::Result<Vec<(String, String)>> {
    let name = path.display();
    let file = match File::open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        other => other.with_context(|| format!("can't open {name}"))?,
    };
    let mut file = file.take(MAX_DOTENV_BYTES);

    // Windows editors add a byte-order mark, and some write UTF-16.
    let decoder = DecodeReaderBytesBuilder::new().utf8_passthru(false).strip_bom(true).build(&mut file);
    let text = io::read_to_string(decoder);
    ensure!(file.limit() > 0, "{name} is larger than 1 MiB, so it is not a file of settings");

    let text = text.with_context(|| format!("can't read {name}: save it as UTF-8"))?;
    parse_dotenv(&text, &name.to_string())
}

/// One `NAME=value` a line. The dotenv crates read values as a shell would, so they refuse `Bot abc` and
/// Windows paths, and they quote a bad line, token and all, in their errors.
fn parse_dotenv(text: &str, file_name: &str) -> anyhow::Result<Vec<(String, String)>> {
    let text = text.replace("\r\n", "\n");
    let lines = (1..).zip(text.split(['\n', '\r']).map(str::trim));

    let mut pairs = Vec::new();
    for (number, line) in lines {
        if line.is_empty() || line.starts_with('#') {
            continue;
        }

        let assignment = line.strip_prefix("export ").unwrap_or(line);
        let (name, value) =
            assignment.split_once('=').with_context(|| format!("{file_name}, line {number}: expected NAME=value"))?;
        pairs.push((name.trim().to_ascii_uppercase(), dotenv_value(value).to_owned()));
    }
    Ok(pairs)
}

/// The text between the quotes of a quoted value, or else the text before any trailing comment.
fn dotenv_value(text: &str) -> &str {
    let quoted = ['"', '\''].into_iter().find_map(|quote| text.trim().strip_prefix(quote)?.split_once(quote));
    if let Some((inside_quotes, _)) = quoted {
        return inside_quotes;
    }

    let comment_start = [" #", "\t#"].into_iter().filter_map(|marker| text.find(marker)).min();
    &text[..comment_start.unwrap_or(text.len())]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn config(file: &[u8]) -> anyhow::Result<Config> {
        let folder = tempfile::tempdir()?;
        std::fs::write(folder.path().join(".env"), file)?;
        Config::for_running(&read_dotenv(&folder.path().join(".env"))?.into_iter().collect())
    }

    #[test]
    fn a_token_reads_the_same_however_it_was_typed_or_saved() {
        let utf16: Vec<u8> = "\u{feff}DISCORD_TOKEN=a.b-c\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
        let typed = [
            "\u{feff}DISCORD_TOKEN=a.b-c\r\nBONDI_PACE_MS=\r\n",
            "# mine\n\n  DISCORD_TOKEN = a.b-c  # secret",
            "export DISCORD_TOKEN=\"a.b-c\" # secret",
            "DISCORD_TOKEN='Bot a.b-c'",
            "DISCORD_TOKEN=Bot a.b-c",
            "discord_token=“a.b-c”\rBONDI_PACE_MS=1000\r",
        ];
        for file in typed.map(str::as_bytes).into_iter().chain([&utf16[..]]) {
            let config = config(file).unwrap();
            assert_eq!((config.token(), config.pace), (Some("a.b-c"), Duration::from_secs(1)));
        }
    }

    #[test]
    fn a_windows_path_keeps_its_backslashes_and_spaces() {
        let config = config(b"DISCORD_TOKEN=t\nDATABASE_URL=sqlite://C:\\My Bots\\bondi.db").unwrap();
        assert_eq!(config.database.url, r"sqlite://C:\My Bots\bondi.db");
    }

    #[test]
    fn a_bad_value_is_named_and_no_secret_is_repeated() {
        for (file, named) in [
            ("", "DISCORD_TOKEN is not set"),
            ("DISCORD_TOKEN=top secret", "DISCORD_TOKEN holds a space"),
            ("DISCORD_TOKEN=t\nDISCORD_CLIENT_SECRET=top secret", "DISCORD_CLIENT_SECRET holds a space"),
            ("\nDISCORD_TOKEN secret", ".env, line 2: "),
            ("DISCORD_TOKEN=secret\nBONDI_PACE_MS=1s", "BONDI_PACE_MS is \"1s\""),
            ("DISCORD_TOKEN=secret\nBONDI_METRICS=yes", "BONDI_METRICS"),
            ("DISCORD_TOKEN=secret\nBONDI_WEB=on", "BONDI_WEB is \"on\""),
            ("DISCORD_TOKEN=secret\nBONDI_PUBLIC_URL=bondi.example.org", "such as https://"),
            ("DISCORD_TOKEN=secret\nBONDI_PROXY=::1, caddy", "BONDI_PROXY has \"caddy\""),
            ("DISCORD_TOKEN=secret\nBONDI_OPEN_TABLES=maybe", "BONDI_OPEN_TABLES is \"maybe\""),
            ("DISCORD_TOKEN=secret\nBONDI_LOG_FORMAT=xml", "BONDI_LOG_FORMAT"),
            ("DISCORD_TOKEN=secret\nDISCORD_API_URL=localhost:80", "DISCORD_API_URL"),
            ("DISCORD_TOKEN=secret\nDATABASE_URL=postgres://me:secret@db", "DATABASE_URL"),
        ] {
            let message = config(file.as_bytes()).err().unwrap().to_string();
            assert!(message.contains(named) && !message.contains("secret"), "{message}");
        }
    }

    const SAMPLE_DOTENV: &str = "DISCORD_TOKEN='Bot s3cret' # mine\nBONDI_BACKUP_EVERY=6h\r\n\
        export BONDI_METRICS=localhost:9100\nDISCORD_REQUESTS_PER_SECOND=50";

    proptest::proptest! {
        #![proptest_config(crate::fuzz::seeded())]
        #[test]
        fn no_dotenv_panics_or_has_its_token_repeated(text in crate::fuzz::damaged(&[SAMPLE_DOTENV])) {
            let pairs = parse_dotenv(&text, ".env");
            if let Err(error) = &pairs {
                assert!(!error.to_string().contains("s3cret"));
            }

            let variables = Variables::from_iter(pairs.unwrap_or_default());
            let config = Config::for_serving(&variables);
            assert_eq!(variables.problems().is_empty(), config.is_ok());
        }
    }
}
