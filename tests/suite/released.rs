//! The interface of the first release. Nothing here is ever changed: a program like this must go on
//! working.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::time::Duration;

use invariant::{
    Analysis, BrokenLaw, Budget, Error, Law, LawType, Number, Puzzle, State, Stopped, Verdict,
};

use crate::program::run;

type Counted = Result<Number, Stopped>;
type Solved = Vec<Result<Option<String>, Stopped>>;

#[test]
fn its_types_keep_their_traits() {
    fn shared<T: Send + Sync>() {}
    fn plain<T: Clone + Debug + Send + Sync>() {}
    fn comparable<T: Clone + Debug + Eq + Send + Sync>() {}
    fn key<T: Clone + Debug + Eq + Hash>() {}
    fn ordered<T: Ord + Display>() {}
    fn copied<T: Copy>() {}
    fn error<T: std::error::Error + Clone + Send + Sync + 'static>() {}
    let checks: [fn(); 15] = [
        shared::<Analysis>,
        shared::<Budget>,
        plain::<Puzzle>,
        plain::<State>,
        comparable::<Law>,
        comparable::<BrokenLaw>,
        comparable::<Verdict>,
        comparable::<Stopped>,
        key::<Number>,
        key::<LawType>,
        ordered::<Number>,
        copied::<Stopped>,
        copied::<LawType>,
        error::<Error>,
        error::<Stopped>,
    ];
    checks.iter().for_each(|check| check());
    assert_eq!(
        serde_json::to_string(&LawType::Locked).unwrap(),
        "\"locked\""
    );
}

#[test]
fn its_functions_keep_their_signatures_and_meanings() -> Result<(), Error> {
    let budget: Budget = Budget::unlimited_time()
        .with_timeout(Duration::from_secs(600))
        .with_memory(1 << 28)
        .clone();
    let text_of_file = "puzzle \"Three dials\" pieces dial fold 4 { a b c } move turn = (a b c) \
        move mesh = (a b.1) state off = (a)+";
    let puzzle: Puzzle =
        Puzzle::load("dials.puzzle", text_of_file.to_owned())?.with_moves("turn, mesh")?;
    let (name, warnings): (Option<&str>, &[String]) = (puzzle.name(), puzzle.warnings());
    assert_eq!((name, warnings), (Some("Three dials"), &[][..]));

    let analysis: Analysis<'_> = puzzle.analyse(&budget);
    let counts: [Counted; 3] = [
        Ok(analysis.configurations()),
        analysis.order(),
        analysis.states(),
    ];
    assert_eq!(
        counts.map(|count| count.unwrap().to_u128()),
        [Some(384), Some(96), Some(96)]
    );
    assert!(analysis.is_exact());
    let laws: Vec<Law> = analysis.laws();
    let Law {
        law_type,
        factor,
        text,
        ..
    } = &laws[0];
    assert_eq!(
        (law_type.name(), factor.to_string(), text.is_empty()),
        ("sum", "4".to_owned(), false)
    );

    let off: State<'_> = puzzle.state("off")?;
    let Verdict::Unreachable(broken) = analysis.judge(&off, &budget) else {
        panic!("one dial is turned")
    };
    let BrokenLaw {
        law,
        found,
        needed,
        repair,
        ..
    } = broken[0].clone();
    let _: (usize, String, String, Option<String>) = (law, found, needed, repair);
    let listed: Vec<State<'_>> = puzzle.scrambles("algs.txt", b"turn\n".to_vec())?;
    assert_eq!(
        (off.name(), analysis.judge(&listed[0], &budget)),
        ("off", Verdict::Reachable)
    );
    let solved: Solved = analysis.solve(&[puzzle.after("turn")?, off], &budget);
    assert_eq!(solved, [Ok(Some("turn'".to_owned())), Ok(None)]);

    let other: Option<Puzzle> = Puzzle::built_in("tricubes");
    let other = other.unwrap();
    let arrangements: Vec<(&str, Counted)> =
        other.arrangements(&Budget::default().with_timeout(Duration::ZERO));
    assert_eq!(arrangements[0].1, Err(Stopped::Time));
    let twin = puzzle.clone();
    assert!(matches!(
        analysis.judge(&twin.state("off")?, &budget),
        Verdict::Undecided(Stopped::Beyond(_))
    ));
    assert_ne!(Stopped::Memory, Stopped::Beyond("a reason"));
    let error: Error = Puzzle::load("bad.puzzle", "\nmove = ").unwrap_err();
    let (code, line): (&str, Option<usize>) = (error.code(), error.line());
    assert_eq!((code, line), ("syntax", Some(2)));
    Ok(())
}

#[test]
fn its_commands_keep_their_flags() {
    let (reading, limits) = (
        "--from --set --moves --group",
        "--timeout --memory --threads",
    );
    let states = "--state --alg --scrambles --facelets";
    let commands = [
        ("check", vec!["--json --verbose", states, reading, limits]),
        ("solve", vec!["--json", states, reading, limits]),
        ("explain", vec!["--move --orbit", reading, limits]),
        ("report", vec!["--output", states, reading, limits]),
        (
            "draw",
            vec!["--output --move --assembly", states, reading, limits],
        ),
        ("convert", vec!["--to --output", reading]),
        ("design", vec!["--unique --output", reading, limits]),
        ("new", vec!["--size --output"]),
    ];
    for (command, flags) in commands {
        let help = run(&[command, "--help"]).stdout;
        for flag in flags.iter().flat_map(|list| list.split(' ')) {
            assert!(
                help.split_whitespace().any(|word| word == flag),
                "{command} {flag}"
            );
        }
    }
    for command in [
        &["list"][..],
        &["man"],
        &["schema"],
        &["completions", "bash"],
    ] {
        assert_eq!(run(command).status, 0);
    }
}

#[test]
fn its_json_keeps_its_keys() {
    let report = run(&["solve", "cube3", "--json", "--state", "(UF)+"]).json();
    let objects = [
        (
            "",
            "format file name orbits configurations order states exact undecided laws verdicts \
             assemblies claims warnings solutions arrangements",
        ),
        ("/orbits/0", "kind places fold sum_modulus ambiguous"),
        ("/laws/0", "type factor text"),
        ("/verdicts/0", "state reachable broken reasons note"),
        ("/verdicts/0/reasons/0", "found needed repair"),
        ("/solutions/0", "state moves"),
    ];
    for (path, keys) in objects {
        for key in keys.split(' ') {
            assert!(
                report.pointer(&format!("{path}/{key}")).is_some(),
                "{path}/{key}"
            );
        }
    }
}
