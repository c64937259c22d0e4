//! A draft's signs and its odd and even marks, which are mended one by one.

use super::Draft;
use crate::skyscrapers::model::{Constraint, Variant};

/// The variant that a sign, or an odd or even mark, belongs to.
fn variant_of(annotation: Constraint) -> Variant {
    if matches!(annotation, Constraint::Less(..)) { Variant::Signs } else { Variant::Parity }
}

impl Draft {
    /// Whether this annotation or its opposite is on the board, is in doubt, or has been mended.
    pub(super) fn is_known(&self, annotation: Constraint) -> bool {
        let doubts = self.doubts();
        let is_noted = |it| doubts.contains_key(it) || self.mended_annotations.contains(it);
        self.whole().is_taken(annotation)
            || [annotation, annotation.opposite()].iter().any(is_noted)
    }

    /// Adds an annotation in place of its opposite, or takes it away.
    pub(super) fn annotate(&mut self, annotation: Constraint, is_stated: bool) {
        let variant = variant_of(annotation);
        if is_stated {
            // Those of a kind that the user has switched off must not come back with it.
            let is_on = self.rules.variants.contains(variant);
            let is_replaced = |it: &Constraint| {
                *it == annotation.opposite() || !is_on && variant_of(*it) == variant
            };
            for replaced in Vec::from_iter(self.annotations.iter().copied().filter(is_replaced)) {
                self.annotate(replaced, false);
            }
            self.annotations.insert(annotation);
            self.rules.variants = self.rules.variants.switched(variant, true);
            self.rules.offered = self.rules.offered.switched(variant, true);
        } else {
            self.annotations.remove(&annotation);
        }
        // A kind with none left would have a dead button.
        if self.annotations.iter().all(|&it| variant_of(it) != variant) {
            self.rules.offered = self.rules.offered.switched(variant, false);
        }
        self.doubts.retain(|&place, _| place != annotation && place != annotation.opposite());
        self.mended_annotations.insert(annotation);
        self.has_pens = true;
    }
}
