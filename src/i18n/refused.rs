//! The forms of Fluent on which fluent-bundle panics. A translation needs none of them.

use fluent_syntax::ast::{
    CallArguments, Entry, Expression, InlineExpression, Pattern, PatternElement,
};

/// The plural rules overflow on a number with about 20 digits.
pub(super) const MOST_DIGITS: usize = 15;

/// The key of the first message or term in `text` that has such a form.
pub(super) fn first_key(text: &str) -> Option<&str> {
    let resource = fluent_syntax::parser::parse_runtime(text).ok()?;
    resource.body.iter().find_map(|entry| {
        let (id, value, attributes) = match entry {
            Entry::Message(message) => (&message.id, message.value.as_ref(), &message.attributes),
            Entry::Term(term) => (&term.id, Some(&term.value), &term.attributes),
            _ => return None,
        };
        let mut patterns = attributes.iter().map(|attribute| &attribute.value).chain(value);
        patterns.any(in_pattern).then_some(id.name)
    })
}

fn in_pattern(pattern: &Pattern<&str>) -> bool {
    pattern.elements.iter().any(|element| match element {
        PatternElement::TextElement { .. } => false,
        PatternElement::Placeable { expression } => in_expression(expression),
    })
}

/// Past its limit of 100 placeables, the library names the expression that it was in. It has no
/// name for a choice on a literal, or for double braces.
fn in_expression(expression: &Expression<&str>) -> bool {
    match expression {
        Expression::Inline(inline) => in_inline(inline),
        Expression::Select { selector, variants } => {
            is_literal(selector)
                || in_inline(selector)
                || variants.iter().any(|variant| in_pattern(&variant.value))
        }
    }
}

fn in_inline(inline: &InlineExpression<&str>) -> bool {
    match inline {
        InlineExpression::Placeable { expression } => !is_one_value(expression),
        InlineExpression::NumberLiteral { value } => {
            value.matches(|c: char| c.is_ascii_digit()).count() > MOST_DIGITS
        }
        InlineExpression::FunctionReference { arguments, .. }
        | InlineExpression::TermReference { arguments: Some(arguments), .. } => {
            let CallArguments { positional, named } = arguments;
            named.iter().map(|argument| &argument.value).chain(positional).any(in_inline)
        }
        _ => false,
    }
}

/// A variable or a literal leads to no more placeables, so the limit is never reached inside it.
fn is_one_value(expression: &Expression<&str>) -> bool {
    match expression {
        Expression::Inline(InlineExpression::Placeable { expression }) => is_one_value(expression),
        Expression::Inline(InlineExpression::VariableReference { .. }) => true,
        Expression::Inline(inline) => is_literal(inline),
        Expression::Select { .. } => false,
    }
}

fn is_literal(inline: &InlineExpression<&str>) -> bool {
    matches!(
        inline,
        InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. }
    )
}
