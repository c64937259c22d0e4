//! Every `match` over the kinds, written once from the table.
//!
//! Each arm only hands over to a trait of [`crate::contract`], so nothing here knows any one kind.

/// Defines `AnyPuzzle`, `Kind` and `RonBody`, each with a variant for every row.
macro_rules! kinds {
    ($($(#[$doc:meta])* $kind:ident($puzzle:ty),)*) => {
        use serde::{Deserialize, Deserializer, Serialize};

        #[cfg(feature = "gui")]
        use $crate::contract::view::{Page, Viewable};
        use $crate::contract::{Fields, KindNames, Resizable, Storable};
        use $crate::engine::{Control, Message, Problem, msg};
        use $crate::text::FieldProblem;

        /// A puzzle of any kind.
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum AnyPuzzle {
            $($(#[$doc])* $kind($puzzle),)*
        }

        $(impl From<$puzzle> for AnyPuzzle {
            fn from(puzzle: $puzzle) -> Self {
                Self::$kind(puzzle)
            }
        })*

        impl AnyPuzzle {
            pub(crate) fn kind(&self) -> Kind {
                match self { $(Self::$kind(_) => Kind::$kind,)* }
            }

            /// What the shell, the command line and export can ask of any kind.
            pub(crate) fn as_dyn(&self) -> &dyn Puzzle {
                match self { $(Self::$kind(puzzle) => puzzle,)* }
            }

            /// The puzzle, if it is of this kind.
            pub(crate) fn downcast<P: Puzzle>(&self) -> Option<&P> {
                (self.as_dyn() as &dyn std::any::Any).downcast_ref()
            }

            pub(crate) fn another(&self, seed: u64, control: &Control) -> Result<Self, Problem> {
                match self { $(Self::$kind(puzzle) => puzzle.another(seed, control).map(Self::$kind),)* }
            }

            pub(crate) fn resized_like(&self, frame: &Self) -> Self {
                match (self, frame) {
                    $((Self::$kind(puzzle), Self::$kind(frame)) => puzzle.resized_like(frame).into(),)*
                    _ => self.clone(),
                }
            }

            pub(crate) fn regaining(&self, resized: Self, earlier: &Self) -> Self {
                match (self, resized, earlier) {
                    $((Self::$kind(puzzle), Self::$kind(resized), Self::$kind(earlier)) => {
                        puzzle.regaining(resized, earlier).into()
                    })*
                    (_, resized, _) => resized,
                }
            }

            pub(crate) fn following_edit(&self, edited: &Self, earlier: &Self) -> Option<Self> {
                match (self, edited, earlier) {
                    $((Self::$kind(puzzle), Self::$kind(edited), Self::$kind(earlier)) => {
                        puzzle.following_edit(edited, earlier).map(Self::$kind)
                    })*
                    _ => None,
                }
            }

            pub(crate) fn ron_lines(&self) -> Vec<String> {
                match self { $(Self::$kind(puzzle) => puzzle.ron_lines(),)* }
            }

            pub(crate) fn json(&self) -> serde_json::Value {
                match self { $(Self::$kind(puzzle) => puzzle.json(),)* }
            }
        }

        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
        pub(crate) enum Kind {
            $($kind,)*
        }

        impl Kind {
            pub(crate) const ALL: [Self; [$(Self::$kind),*].len()] = [$(Self::$kind),*];

            fn names(self) -> KindNames {
                match self { $(Self::$kind => <$puzzle>::names(),)* }
            }

            pub(crate) fn name(self) -> &'static str {
                self.names().name
            }

            pub(crate) fn title(self) -> Message {
                msg!(self.names().title)
            }

            /// Its variant of [`RonBody`].
            pub(crate) fn ron_name(self) -> &'static str {
                match self { $(Self::$kind => stringify!($kind),)* }
            }

            pub(crate) fn telling_field(self) -> &'static str {
                match self { $(Self::$kind => <$puzzle>::TELLING_FIELD,)* }
            }

            /// Fails outside if the object does not parse, and inside if it is no puzzle.
            pub(crate) fn read_json<'de, D: Deserializer<'de>>(
                self,
                object: D,
            ) -> Result<Result<AnyPuzzle, FieldProblem>, D::Error> {
                Ok(match self {$(
                    Self::$kind => {
                        let fields = <$puzzle as Storable>::JsonFields::deserialize(object)?;
                        fields.build().map(AnyPuzzle::$kind)
                    }
                )*})
            }
        }

        #[cfg(feature = "gui")]
        impl Kind {
            pub(crate) fn view(self) -> Box<dyn view::AnyView> {
                match self { $(Self::$kind => Box::<<$puzzle as Viewable>::View>::default(),)* }
            }

            pub(crate) fn form(self) -> Box<dyn view::AnyForm> {
                match self { $(Self::$kind => Box::<<$puzzle as Viewable>::Form>::default(),)* }
            }

            pub(crate) fn icon(self) -> $crate::scene::Icon {
                match self { $(Self::$kind => <$puzzle>::ICON,)* }
            }

            pub(crate) fn pages(self) -> Vec<Box<dyn Page>> {
                match self { $(Self::$kind => <$puzzle>::pages(),)* }
            }

            pub(crate) fn help(self) -> Message {
                match self { $(Self::$kind => <$puzzle>::help(),)* }
            }
        }

        /// The value of `puzzle` in a RON file.
        #[derive(Deserialize)]
        pub(crate) enum RonBody {
            $($kind(Box<<$puzzle as Storable>::RonFields>),)*
        }

        impl RonBody {
            pub(crate) fn build(self) -> Result<AnyPuzzle, FieldProblem> {
                match self { $(Self::$kind(fields) => fields.build().map(AnyPuzzle::$kind),)* }
            }
        }
    };
}
pub(super) use kinds;
