//! A macro for the enums whose values people pick from a menu.

/// Declares enums that people choose from in a menu. The values have the same names in menus, buttons and storage,
/// and the first is the default.
macro_rules! choice {
    ($($(#[$doc:meta])* $name:ident { $default:ident, $($other:ident),+ })+) => {$(
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[derive(strum::EnumString, strum::IntoStaticStr, strum::VariantArray, strum::VariantNames)]
        $(#[$doc])*
        #[serde(rename_all = "kebab-case")]
        #[strum(serialize_all = "kebab-case")]
        pub enum $name {
            #[default]
            $default,
            $($other),+
        }
    )+};
}
pub(crate) use choice;
