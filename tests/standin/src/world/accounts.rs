//! Grants, access tokens, and who is in the Activity.

use std::collections::HashMap;

use serde_json::{Value, json};

use super::World;
use crate::ids::{APPLICATION, ChannelId, GuildId, UserId};
use crate::refusal::{Code, Verdict, require};

pub const CLIENT_SECRET: &str = "standin-client-secret";

#[derive(Default)]
pub(crate) struct Accounts {
    /// Each with the address that its login went back to.
    grants: HashMap<String, (UserId, Option<String>)>,
    tokens: HashMap<String, UserId>,
    instances: HashMap<ChannelId, Vec<UserId>>,
}

pub(crate) fn instance_id(channel: ChannelId) -> String {
    format!("i-1-gc-{channel}")
}

impl World {
    pub fn grant(&mut self, user: UserId, back: Option<&str>) -> String {
        let code = format!("grant-{}", self.clock.next_id());
        self.accounts.grants.insert(code.clone(), (user, back.map(String::from)));
        code
    }

    pub fn exchange_grant(&mut self, form: &Value) -> Verdict<Value> {
        require(form["grant_type"] == "authorization_code", "the grant_type is not authorization_code")?;
        if form["client_id"].as_str() != Some(&APPLICATION.to_string()) || form["client_secret"] != CLIENT_SECRET {
            return Err(Code::UNAUTHORIZED.excused());
        }
        let grant = self.accounts.grants.remove(form["code"].as_str().unwrap_or_default());
        let grant = grant.filter(|(_, back)| back.as_deref() == form["redirect_uri"].as_str());
        let ((user, _), token) =
            (grant.ok_or(Code::INVALID_GRANT.excused())?, format!("access-{}", self.clock.next_id()));
        self.accounts.tokens.insert(token.clone(), user);
        Ok(json!({"access_token": token, "token_type": "Bearer", "expires_in": 604_800, "scope": "identify"}))
    }

    pub fn bearer_of(&self, token: &str) -> Verdict<Value> {
        self.accounts.tokens.get(token).map(|&user| self.user_json(user)).ok_or(Code::UNAUTHORIZED.excused())
    }

    pub fn join_activity(&mut self, user: UserId, channel: ChannelId) {
        self.accounts.instances.entry(channel).or_default().push(user);
    }

    pub fn instance(&self, id: &str) -> Verdict<Value> {
        let found = self.accounts.instances.iter().find(|&(&channel, _)| instance_id(channel) == id);
        let (&channel, users) = found.ok_or(Code::NOT_FOUND.excused())?;
        let guild = self.channel(channel).guild();
        let kind = if guild.is_some() { "gc" } else { "pc" };
        let location =
            json!({"id": format!("{kind}-{channel}"), "kind": kind, "channel_id": channel, "guild_id": guild});
        Ok(
            json!({"application_id": APPLICATION.to_string(), "instance_id": id, "launch_id": "1", "location": location, "users": users}),
        )
    }

    /// As a member, if a server is named.
    pub fn look_up(&self, guild: Option<GuildId>, user: UserId) -> Verdict<Value> {
        self.users.get(&user).ok_or(Code::NOT_FOUND.excused())?;
        let Some(guild) = guild else { return Ok(self.user_json(user)) };
        let mut member = self.member_json(guild, user);
        member["user"] = self.user_json(user);
        Ok(member)
    }
}
