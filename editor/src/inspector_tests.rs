//! FyroxEd shows "Property Editor Is Missing" for a field whose type nobody registered.

use fyrox::{
    core::reflect::prelude::*, engine::executor::Executor,
    gui::inspector::editors::PropertyEditorDefinitionContainer, plugin::Plugin,
};
use fyroxed_base::{
    message::MessageSender, plugins::inspector::editors::make_property_editors_container,
};
use night_arcade::Arcade;
use std::sync::{Arc, mpsc::channel};

/// Notes each field of one of our types that has no editor, and returns how many it looked at.
fn inspect(
    owner: &dyn Reflect,
    editors: &PropertyEditorDefinitionContainer,
    missing: &mut Vec<String>,
) -> usize {
    let mut count = 0;
    if owner.type_name().starts_with("night_arcade") {
        owner.fields_ref(&mut |fields| {
            for field in fields {
                if !editors
                    .definitions()
                    .contains_key(&field.value.field_value_as_any_ref().type_id())
                {
                    missing.push(format!("{}.{}", owner.type_name(), field.name));
                }
                count += 1 + inspect(field.value.field_value_as_reflect(), editors, missing);
            }
        });
    }
    count
}

#[test]
fn every_script_field_has_a_description_and_every_number_a_range() {
    let mut engine = Executor::new(None);
    engine.add_plugin(Arcade::default());
    let mut numbers = 0;
    let mut lacking = Vec::new();
    for script in engine
        .serialization_context
        .script_constructors
        .map()
        .values_mut()
    {
        (script.constructor)().fields_ref(&mut |fields| {
            for field in fields {
                let is_number = ["f32", "u32"]
                    .iter()
                    .any(|kind| field.value.type_name().contains(kind));
                numbers += usize::from(is_number);
                if field.doc.is_empty()
                    || is_number && field.min_value.zip(field.max_value).is_none()
                {
                    lacking.push(format!("{}: {}", script.name, field.name));
                }
            }
        });
    }
    assert_eq!(lacking, Vec::<String>::new());
    assert!(numbers > 100, "only {numbers} numbers were found");
}

#[test]
fn every_field_of_every_script_node_and_widget_has_an_editor() {
    let mut engine = Executor::new(None);
    engine.add_plugin(Arcade::default());
    let editors = Arc::new(make_property_editors_container(
        MessageSender(channel().0),
        engine.resource_manager.clone(),
    ));
    Arcade::default().register_property_editors(editors.clone());

    let mut count = 0;
    let mut missing = Vec::new();
    let mut look_at = |owner: &dyn Reflect| count += inspect(owner, &editors, &mut missing);
    for script in engine
        .serialization_context
        .script_constructors
        .map()
        .values_mut()
    {
        look_at(&(script.constructor)());
    }
    for node in engine
        .serialization_context
        .node_constructors
        .map()
        .values()
    {
        look_at(&(node.default)());
    }
    for widget in engine.widget_constructors.map().values() {
        look_at(&(widget.default)());
    }
    for list in engine.dyn_type_constructors.inner().values() {
        look_at(&*(list.constructor)());
    }
    assert_eq!(missing, Vec::<String>::new());
    assert!(count > 300, "only {count} fields were found");
}
