//! Words that have not been put into a language yet.

/// Something to tell the user. [`Language::say`](super::Language::say) words it; `Display` does so in English.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    /// The catalogue entry. It is hidden, so that no code can come to depend on a translation's ID.
    pub(super) id: &'static str,
    pub(crate) arguments: Vec<(&'static str, Argument)>,
}

/// A value that a catalogue entry fills in, or chooses a plural form by.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Argument {
    Number(i64),
    Text(String),
    Message(Message),
    /// The items, with the language's word for the conjunction before the last.
    List(Vec<Argument>, Message),
    /// Whole sentences, with a space between.
    Sentences(Vec<Message>),
}

/// `msg!("id", name = value, ..)` is the catalogue entry `id` with its arguments.
macro_rules! msg {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::engine::Message::new(
            $id,
            vec![$((stringify!($name), $crate::engine::Argument::from($value))),*],
        )
    };
}
pub(crate) use msg;

impl Message {
    pub(crate) fn new(id: &'static str, arguments: Vec<(&'static str, Argument)>) -> Self {
        Self { id, arguments }
    }

    /// Whether the two messages differ at most in their arguments.
    pub(crate) fn is_worded_like(&self, other: &Self) -> bool {
        self.id == other.id
    }

    #[cfg(test)]
    pub(crate) fn id(&self) -> &'static str {
        self.id
    }
}

impl Argument {
    /// A list such as "1, 2 and 3".
    pub(crate) fn all_of(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect(), msg!("list-and"))
    }

    pub(crate) fn in_turn(sentences: impl IntoIterator<Item = Message>) -> Self {
        Self::Sentences(sentences.into_iter().collect())
    }

    /// A list such as "1, 2 or 3".
    pub(crate) fn one_of(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect(), msg!("list-or"))
    }
}

macro_rules! number_arguments {
    ($($number:ty),*) => {$(
        impl From<$number> for Argument {
            fn from(number: $number) -> Self {
                i64::try_from(number).map_or_else(|_| Self::Text(number.to_string()), Self::Number)
            }
        }
    )*};
}
number_arguments!(u8, u16, u32, u64, usize, i32, i64);

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

/// Selects the variant `[true]` or `[false]`.
impl From<bool> for Argument {
    fn from(flag: bool) -> Self {
        Self::Text(flag.to_string())
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}
