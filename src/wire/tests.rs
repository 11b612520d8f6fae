//! Holds `client/src/wire.ts` to the Rust types.

use std::{collections::BTreeMap, env, fs};

use ts_rs::{Config, TS, TypeVisitor};

use super::*;

struct Declarations(Config, BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_some() && !self.1.contains_key(&T::ident(&self.0)) {
            self.1.insert(T::ident(&self.0), format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&self.0)));
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn the_typescript_types_are_those_of_the_wire() {
    let mut all = Declarations(Config::new().with_large_int("number"), BTreeMap::new());
    <(Envelope, Frame, OpenRoomRequest, RoomOpened, JoinRequest, Preview)>::visit_generics(&mut all);
    <(Me, NameGiven, PreferenceChange, PassGiven, PassMade, PassFound, Erased)>::visit_generics(&mut all);
    <(Query, Reply, EngineRequest, EngineReply)>::visit_generics(&mut all);
    <(LoginGrant, ActivityGrant, ActivityInstance, LoggedIn, ActivityEntered)>::visit_generics(&mut all);
    <(OpenTournamentRequest, TournamentIntent, SetSeasonRequest, SeasonEnd)>::visit_generics(&mut all);
    let how = "BONDI_WRITE_TYPES=1 cargo test --lib typescript";
    let types = format!("// Generated from src/wire by `{how}`.\n\n{}", Vec::from_iter(all.1.into_values()).join("\n"));
    let file = concat!(env!("BONDI_ROOT"), "/client/src/wire.ts");
    if env::var_os("BONDI_WRITE_TYPES").is_some() {
        fs::write(file, &types).unwrap();
    }
    assert!(fs::read_to_string(file).unwrap() == types, "client/src/wire.ts is stale: run {how}");
}
