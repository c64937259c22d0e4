use super::*;
use crate::judge::languages::ProgramLanguage;

const SIGNATURE: Signature = Signature {
    class: "Solution",
    method: "asteroidCollision",
    other_names: &[],
    has_numbers: true,
};

fn source(extension: &str, text: &str) -> Source {
    Source::new(
        text.into(),
        &ProgramLanguage::of(format!("a.{extension}").as_ref()).unwrap().syntax,
    )
}

#[test]
fn the_solution_is_found_with_its_owners_and_its_arguments() {
    for (extension, text, expected) in [
        (
            "py",
            "class A:\n  class B:\n    def asteroid_collision(self, row, n, debug=0): pass",
            "A.B.asteroid_collision sin",
        ),
        (
            "py",
            "'''\ndef asteroidCollision(a):\n'''\ndef asteroidCollision2(kol, mas): pass",
            "asteroidCollision2 ni",
        ),
        ("py", "def outer():\n  def asteroidCollision(a): pass", ""),
        (
            "py",
            "def asteroidCollision(a: Dict[int, int]): pass\ndef asteroidCollisionSlow(a): pass",
            "asteroidCollision i",
        ),
        (
            "cpp",
            "#include <a>\nnamespace n { struct S : T { public: V asteroidCollision(const vector<int>& a) const { } }; }",
            "n.S.asteroidCollision i",
        ),
        (
            "cpp",
            "V S::asteroidCollision(int N, V &a) { if (asteroidCollision(1, a)) { } }",
            "S.asteroidCollision ni",
        ),
        (
            "c",
            "int *\nasteroidCollision(int a[], size_t n, int *size)\n{ char c = '}'; }",
            "asteroidCollision ino",
        ),
        (
            "java",
            "class AsteroidCollision { AsteroidCollision() { } int[] asteroidCollision(int... a) throws E { } int[] asteroidCollision(int[] a, int i) { } }",
            "AsteroidCollision.asteroidCollision i",
        ),
        (
            "js",
            "// function asteroidCollision(a) {\nconst asteroidCollision = a => a;",
            "asteroidCollision i",
        ),
        (
            "js",
            "module.exports = { asteroidCollision: function (a) { } }",
            "module.exports.asteroidCollision i",
        ),
        (
            "rs",
            "impl<'a> Solution { fn asteroid_collision(&self, n: usize, a: &'a [i32]) -> V { } }",
            "Solution.asteroid_collision sni",
        ),
    ] {
        let found = source(extension, text)
            .solution(SIGNATURE)
            .map(|it| format!("{} {}", it.path("."), it.roles()));
        assert_eq!(found.unwrap_or_default(), expected, "{text}");
    }
}

#[test]
fn only_a_solution_whose_name_clashes_is_taken_out() {
    let method = |parameter: &str| format!("V asteroidCollision({parameter}) {{ }}");
    let kept = |text: String| {
        let source = source("cpp", &text);
        let kept = source.keeping_only(&source.solution(SIGNATURE).unwrap(), SIGNATURE).text;
        assert_eq!(kept.lines().count(), text.lines().count());
        Vec::from_iter(kept.split_whitespace()).join(" ")
    };
    let (first, last) = (method("V a"), method("const V& b"));
    assert_eq!(
        kept(format!("class S {{ {first} }};\nclass S {{ {last} }};")),
        format!("; class S {{ {last} }};")
    );
    assert_eq!(
        kept(format!("class S {{ public: {first}\n{last} }};")),
        format!("class S {{ public: {last} }};")
    );
    let overloads = format!("{} {last}", method("W a"));
    assert_eq!(kept(overloads.clone()), overloads);
}
