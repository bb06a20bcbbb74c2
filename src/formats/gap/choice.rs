//! Picks the generators among all that a GAP file defines. Where code may have made the group,
//! nothing is guessed.

use rustc_hash::FxHashSet;

use super::script::{Script, Variable};
use super::value::{Permutation, Value};
use crate::base::diagnostic::{Diagnostic, Diagnostics};
use crate::base::source::{Source, Spanned};
use crate::base::text::{listed, quoted};

type Candidate<'s, 'a> = (String, Spanned<&'s Value<'a>>);

impl<'a> Script<'a> {
    pub fn variable(&self, wanted: &str) -> Option<Spanned<&Value<'a>>> {
        self.variables
            .iter()
            .rfind(|each| each.name.value == wanted)
            .map(|each| candidate(each).1)
    }

    pub fn permutations(&self) -> Vec<Permutation<'a>> {
        let permutation =
            |each: &Variable<'a>| each.value.permutation(each.name.span).ok().cloned();
        self.variables
            .iter()
            .filter(|each| matches!(each.value, Value::Permutation(_)))
            .filter_map(permutation)
            .collect()
    }

    /// The named groups, or else the loose ones.
    fn groups(&self, source: &Source) -> Vec<Candidate<'_, 'a>> {
        let named: Vec<_> = self
            .variables
            .iter()
            .filter(|each| each.was_group)
            .map(candidate)
            .collect();
        if named.is_empty() {
            self.loose_groups
                .iter()
                .map(|group| by_line(source, group))
                .collect()
        } else {
            named
        }
    }

    fn lists(&self, source: &Source) -> Vec<Candidate<'_, 'a>> {
        let loose = self.loose_values.iter().map(|list| by_line(source, list));
        let all = self.variables.iter().map(candidate).chain(loose);
        let starts_with_a_permutation = |value: &Value| match value {
            Value::List(list) => matches!(list.items.first(), Some(Value::Permutation(_))),
            _ => false,
        };
        all.filter(|(_, list)| starts_with_a_permutation(list.value))
            .collect()
    }

    /// Fails if code made or changed anything that could be the group, or belong to it.
    fn check_nothing_hidden(&self) -> Result<(), Diagnostic> {
        let loose = self
            .loose_values
            .iter()
            .map(|each| (&each.value, each.span));
        let all = self
            .variables
            .iter()
            .map(|each| (&each.value, each.name.span))
            .chain(loose);
        all.filter(|(value, _)| value.contents().may_be_group)
            .try_for_each(|(value, span)| value.check_known(span))
    }

    /// The generators of the group called `wanted`, or of the only one.
    pub fn generators(
        &self,
        source: &Source,
        wanted: Option<&str>,
        diagnostics: &mut Diagnostics,
    ) -> Result<Vec<Permutation<'a>>, Diagnostic> {
        let mut candidates = self.groups(source);
        if candidates.is_empty() {
            wanted.map_or_else(|| self.check_nothing_hidden(), |_| Ok(()))?;
            candidates = self.lists(source);
        }
        let names = || listed(candidates.iter().map(|(name, _)| quoted(name)), 12);
        let generators = match (wanted, &candidates[..]) {
            (None, []) => self.all_permutations()?,
            (None, [(_, only)]) => only.value.generators(only.span)?,
            (None, [(first, _), (_, second), ..]) => {
                return Err(Diagnostic::error(
                    "several-groups",
                    format!("this file defines several groups: {}", names()),
                )
                .at(second.span, "the second")
                .help(format!("name the group to read, such as {}", quoted(first)))
                .flag_help(format!("pick one with `--group`, like `--group {first}`")));
            }
            (Some(wanted), _) => {
                let listed = candidates
                    .iter()
                    .find(|(name, _)| name == wanted)
                    .map(|(_, group)| *group);
                let Some(group) = listed.or_else(|| self.variable(wanted)) else {
                    let message = format!("this file defines no group {}", quoted(wanted));
                    let error = Diagnostic::error("unknown-group", message);
                    return Err(match candidates.is_empty() {
                        true => error.help("name no group").flag_help("leave out `--group`"),
                        false => error.help(format!("it defines {}", names())),
                    });
                };
                group.value.generators(group.span)?
            }
        };
        self.warn_of_skipped(diagnostics);
        Ok(generators)
    }

    /// With no group and no list, every permutation is a generator.
    fn all_permutations(&self) -> Result<Vec<Permutation<'a>>, Diagnostic> {
        let mut all = self.permutations();
        all.extend(
            self.loose_values
                .iter()
                .filter_map(|loose| loose.value.permutation(loose.span).ok().cloned()),
        );
        match self.skipped.first() {
            Some((_, error)) if all.is_empty() => Err((**error).clone()),
            _ => Ok(all),
        }
    }

    fn warn_of_skipped(&self, diagnostics: &mut Diagnostics) {
        let Some((_, first)) = self.skipped.first() else {
            return;
        };
        let mut seen = FxHashSet::default();
        let names = self
            .skipped
            .iter()
            .map(|(name, _)| name.value)
            .filter(|name| seen.insert(*name));
        let message = format!(
            "what this file computes for {} is skipped",
            listed(names.map(quoted), 5)
        );
        let warning = Diagnostic {
            labels: first.labels.clone(),
            ..Diagnostic::warning("skipped-code", message)
        };
        diagnostics.push(warning.help("a GAP file is read as data, never run"));
    }
}

fn candidate<'s, 'a>(variable: &'s Variable<'a>) -> Candidate<'s, 'a> {
    (
        variable.name.value.to_owned(),
        Spanned {
            value: &variable.value,
            span: variable.name.span,
        },
    )
}

fn by_line<'s, 'a>(source: &Source, loose: &'s Spanned<Value<'a>>) -> Candidate<'s, 'a> {
    (
        format!("line{}", source.line_number(loose.span)),
        Spanned {
            value: &loose.value,
            span: loose.span,
        },
    )
}
