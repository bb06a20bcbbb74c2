//! What is known of GAP's own functions. One that is not named here is taken to be able to do
//! anything.

/// They change nothing, and give a number, a truth value or nothing at all.
const MEASURES: &str = "AbsInt Binomial Collected DegreeAction Display Exponent Factorial Factors FactorsInt \
    ForAll ForAny Gcd IdGroup IdSmallGroup Index Int LargestMovedPoint Lcm Length LoadPackage \
    LogInt LogTo NilpotencyClassOfGroup Number Order OrbitLength OrbitLengths OrbitsLengths \
    Position PrimeDivisors Print PrintFactorsInt PrintTo AppendTo QuoInt RankAction RemInt \
    Runtime SetInfoLevel SetName SetPrintFormattingStatus SignPerm Size SizeScreen \
    SmallestMovedPoint Transitivity View ViewObj AbelianInvariants CycleLengths \
    CycleStructurePerm DerivedLength Float MovedPoints ListPerm Assert Info SizesConjugacyClasses \
    GrowthFunctionOfGroup";

/// They change nothing, and give text.
const DESCRIBERS: &str = "String StructureDescription ViewString PrintString DisplayString";

/// They change nothing, and give a group, a permutation or another value that holds no list of the
/// file's.
const BUILDERS: &str = "Group GroupWithGenerators GroupByGenerators Subgroup Action ActionHomomorphism \
    AllBlocks AlternatingGroup AutomorphismGroup BaseOfGroup BaseStabChain Blocks Center \
    Centralizer Centre ChiefSeries ClosureGroup ClosureSubgroup Comm CommutatorSubgroup \
    CompositionSeries ConjugacyClass ConjugacyClasses ConjugacyClassesSubgroups ConjugateGroup \
    Core CycleFromList CyclicGroup DerivedSeries DerivedSubgroup DihedralGroup DirectProduct \
    DisplayCompositionSeries DoubleCosets EpimorphismFromFreeGroup FactorGroup Factorization \
    FittingSubgroup FrattiniSubgroup FreeGroup GeneratorsOfGroup GroupHomomorphismByImages \
    GroupHomomorphismByImagesNC Identity Image Images Inverse IsomorphismFpGroup \
    IsomorphismGroups IsomorphismPermGroup Kernel LowerCentralSeries MappingPermListList \
    MathieuGroup MaximalBlocks MaximalSubgroups MinimalGeneratingSet \
    NaturalHomomorphismByNormalSubgroup NormalClosure NormalSubgroups Normalizer One PermList \
    PreImage PreImages PreImagesRepresentative PseudoRandom Range RepresentativeAction \
    RestrictedPerm RightCoset RightCosets RightTransversal SmallGeneratingSet SmallGroup Socle \
    Source Stabiliser Stabilizer StabChain SylowSubgroup SymmetricGroup TrivialGroup \
    WreathProduct CharacterTable Irr GL SL PGL PSL GF";

/// They change nothing, but what they give may be, or hold, a list that they were given.
const SELECTORS: &str = "Arrangements AsList AsSet AsSortedList Cartesian Combinations Concatenation Cycles \
    Difference Elements Filtered First Flat Intersection Iterator Last List Maximum Minimum \
    OnPairs OnPoints OnRight OnSets OnSetsSets OnSetsTuples OnTuples OnTuplesSets OnTuplesTuples \
    Orbit Orbits OrbitsDomain Perform Permuted Product Random Representative Reversed Set \
    ShallowCopy SortedList StructuralCopy Sum Tuples Union Unique ListWithIdenticalEntries \
    RecNames";

/// They change their first argument and nothing else.
const LIST_WRITERS: &str = "Add AddSet Append Apply IntersectSet Remove RemoveSet Shuffle Sort SortBy StableSort \
    StableSortBy SubtractSet UniteSet";

const KEYWORDS: &str = "and break continue do elif else end false fail fi for function if in infinity local mod not \
    od or rec repeat return then time true until while";

const EXITS: &str = "quit QUIT QuitGap QUIT_GAP ForceQuitGap FORCE_QUIT_GAP";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Builtin {
    Keyword,
    Measure,
    Describer,
    Builder,
    Selector,
    ListWriter,
    Exit,
    /// `Error`, after which a session may or may not go on.
    Interruption,
}

pub fn builtin(name: &str) -> Option<Builtin> {
    let tables = [
        (KEYWORDS, Builtin::Keyword),
        (MEASURES, Builtin::Measure),
        (DESCRIBERS, Builtin::Describer),
        (BUILDERS, Builtin::Builder),
        (SELECTORS, Builtin::Selector),
        (LIST_WRITERS, Builtin::ListWriter),
        (EXITS, Builtin::Exit),
        ("Error ErrorNoReturn", Builtin::Interruption),
    ];
    static BY_NAME: std::sync::OnceLock<rustc_hash::FxHashMap<&str, Builtin>> =
        std::sync::OnceLock::new();
    let by_name = BY_NAME.get_or_init(|| {
        tables
            .into_iter()
            .flat_map(|(names, sort)| names.split(' ').map(move |name| (name, sort)))
            .collect()
    });
    by_name.get(name).copied()
}

/// By GAP's conventions, a function of its library with such a name only answers a question.
pub fn is_named_like_a_question(name: &str) -> bool {
    let rest = ["Is", "Has", "Nr"]
        .into_iter()
        .find_map(|prefix| name.strip_prefix(prefix));
    rest.is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_uppercase()))
}

pub fn makes_group(function: &str) -> bool {
    matches!(
        function,
        "Group" | "GroupWithGenerators" | "GroupByGenerators" | "Subgroup"
    )
}
