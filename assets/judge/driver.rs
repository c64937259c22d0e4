//! Reads the input for a learner's function, in the type that it takes, and prints its answer.

pub trait Item<'a> {
    fn of(word: &'a str) -> Self;
}

macro_rules! items {
    ($($item:ty: $read:expr),*) => {$(
        impl<'a> Item<'a> for $item {
            fn of(word: &'a str) -> Self {
                $read(word)
            }
        }
    )*};
}
items!(i16: number, i32: number, i64: number, isize: number);
items!(String: String::from, &'a str: |word| word);
items!(Vec<char>: |word: &str| word.chars().collect());

fn number<T: std::str::FromStr + Default>(word: &str) -> T {
    word.parse().unwrap_or_default()
}

pub fn input() -> Vec<String> {
    let lines = std::io::stdin().lines().skip(1).map_while(Result::ok);
    lines.collect::<Vec<_>>().join(" ").split_whitespace().map(String::from).collect()
}

pub fn items<'a, T: Item<'a>>(words: &'a [String]) -> Vec<T> {
    words.iter().map(|word| T::of(word)).collect()
}

pub fn answer(answer: impl std::fmt::Debug) {
    match format!("{answer:?}") {
        text if text == "()" => println!("\n#nothing#"),
        text => println!("\n#answer#\n{text}\n#end#"),
    }
}
