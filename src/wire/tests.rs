//! Holds `client/src/wire.ts` to the Rust types.

use std::{collections::BTreeMap, env, fs};

use ts_rs::{Config, TS, TypeVisitor};

use super::*;

/// Collects the TypeScript declaration of each type that it visits, and of every type that those use.
struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let is_built_in = T::output_path().is_none();
        if is_built_in || self.by_name.contains_key(&T::ident(&self.config)) {
            return;
        }

        let declaration = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&self.config));
        self.by_name.insert(T::ident(&self.config), declaration);
        T::visit_dependencies(self);
    }
}

#[test]
fn the_typescript_types_are_those_of_the_wire() {
    let mut all = Declarations { config: Config::new().with_large_int("number"), by_name: BTreeMap::new() };
    <(Envelope, Frame, OpenRoomRequest, RoomOpened, JoinRequest, Preview)>::visit_generics(&mut all);
    <(Me, RenameRequest, PreferenceChange, PassRequest, NewPass, PassDetails, Erased)>::visit_generics(&mut all);
    <(ClaimRequest, SubscribeRequest, PushMessage, PersonalLink, SocketSignIn)>::visit_generics(&mut all);
    <(ScreenRequest, ScreenCode, ScreenPaired, OwnRecords, OpenDailyRequest, ReportDailyRequest)>::visit_generics(
        &mut all,
    );
    <(About, OpenTableRequest)>::visit_generics(&mut all);
    <(Query, Reply, EngineRequest, EngineReply)>::visit_generics(&mut all);
    <(LoginGrant, ActivityGrant, ActivityInstance, LoggedIn, ActivityEntered)>::visit_generics(&mut all);
    <(OpenTournamentRequest, TournamentIntent, SetSeasonRequest, EndSeasonRequest)>::visit_generics(&mut all);

    let how = "BONDI_WRITE_TYPES=1 cargo test --lib typescript";
    let declarations = Vec::from_iter(all.by_name.into_values()).join("\n");
    let types = format!("// Generated from src/wire by `{how}`.\n\n{declarations}");

    let file = concat!(env!("BONDI_ROOT"), "/client/src/wire.ts");
    if env::var_os("BONDI_WRITE_TYPES").is_some() {
        fs::write(file, &types).unwrap();
    }
    assert!(fs::read_to_string(file).unwrap() == types, "client/src/wire.ts is stale: run {how}");
}
