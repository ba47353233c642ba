//! Reads a script's Inspector fields by reflection.

use super::lookup::short_type_name;
use crate::engine::*;
use fyrox::core::reflect::FieldRef;

/// The field's value if it is a `Field<T>`.
pub fn value<'a, T: 'static>(field: &'a FieldRef) -> Option<&'a T> {
    field
        .value
        .field_value_as_any_ref()
        .downcast_ref::<Field<T>>()
        .map(|field| &**field)
}

/// The field's value, or each value in its list.
pub fn values<'a, T: 'static>(field: &'a FieldRef) -> Option<&'a [T]> {
    value::<T>(field)
        .map(std::slice::from_ref)
        .or(value::<Vec<T>>(field).map(Vec::as_slice))
}

/// The nodes that a handle field or a list of handles names, each with the kind that it must be. That is the handle's
/// type, as in `Handle<Camera>`, or else the field's tag, which can also name a script: `#[reflect(tag = "Bat")]`.
pub fn handles<'a>(field: &'a FieldRef) -> Vec<(Handle<Node>, &'a str)> {
    let mut found = Vec::new();
    let mut note = |value: &dyn Reflect| {
        value.as_handle(&mut |handle| {
            found.extend(handle.map(|handle| {
                let kind = if field.tag.is_empty() {
                    short_type_name(handle.reflect_inner_type_name())
                } else {
                    field.tag
                };
                (handle.reflect_as_erased().into(), kind)
            }));
        });
    };
    field
        .value
        .field_value_as_reflect()
        .as_inheritable_variable(&mut |variable| {
            let Some(value) = variable.map(|variable| variable.inner_value_ref()) else {
                return;
            };
            note(value);
            value.as_array(&mut |list| {
                list.iter()
                    .flat_map(|list| {
                        (0..list.reflect_len()).filter_map(|at| list.reflect_index(at))
                    })
                    .for_each(&mut note);
            });
        });
    found
}
