//! Fonts, and egui's style, made from the palette.

use egui::epaint::Shadow;
use egui::style::ScrollStyle;
use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Margin, Stroke,
    Style, TextStyle, Theme, vec2,
};

use super::tokens::{
    BODY, CARD_RADIUS, CONTROL_HEIGHT, DISABLED_OPACITY, GAP, RADIUS, SLIP, SMALL, TITLE,
};
use crate::scene::{Color, Palette, Weight};

impl From<Color> for Color32 {
    fn from(Color([red, green, blue, alpha]): Color) -> Self {
        Self::from_rgba_unmultiplied(red, green, blue, alpha)
    }
}

pub(crate) fn font(size: f32, weight: Weight) -> FontId {
    FontId::new(size, family(weight))
}

fn family(weight: Weight) -> FontFamily {
    match weight {
        Weight::Regular => FontFamily::Proportional,
        Weight::Bold => FontFamily::Name("bold".into()),
    }
}

/// Installs the fonts and the light and dark styles. The fonts are there from the next frame on.
pub(crate) fn install(ctx: &Context) {
    let mut fonts = FontDefinitions::empty();
    let monospaced = "Hack".to_owned();
    fonts.font_data.insert(
        monospaced.clone(),
        FontData::from_static(epaint_default_fonts::HACK_REGULAR).into(),
    );
    fonts.families.insert(FontFamily::Monospace, vec![monospaced.clone()]);
    for weight in [Weight::Regular, Weight::Bold] {
        let name = format!("Inter {weight:?}");
        fonts.font_data.insert(name.clone(), FontData::from_static(weight.font_file()).into());
        fonts.families.insert(family(weight), vec![name, monospaced.clone()]);
    }
    ctx.set_fonts(fonts);
    ctx.options_mut(|options| options.input_options.max_click_dist = SLIP);
    ctx.style_mut_of(Theme::Light, |style| dress(style, &Palette::LIGHT));
    ctx.style_mut_of(Theme::Dark, |style| dress(style, &Palette::DARK));
}

fn dress(style: &mut Style, palette: &Palette) {
    style.text_styles.extend([
        (TextStyle::Body, font(BODY, Weight::Regular)),
        (TextStyle::Button, font(BODY, Weight::Regular)),
        (TextStyle::Small, font(SMALL, Weight::Regular)),
        (TextStyle::Heading, font(TITLE, Weight::Bold)),
    ]);
    style.interaction.selectable_labels = false;

    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(GAP, GAP);
    spacing.button_padding = vec2(10.0, 5.0);
    spacing.interact_size.y = CONTROL_HEIGHT - 4.0;
    spacing.menu_margin = Margin::same(6);
    spacing.icon_width = 18.0;
    spacing.icon_width_inner = 10.0;
    spacing.icon_spacing = GAP;
    spacing.extra_text_line_spacing = 3.0;
    spacing.scroll = ScrollStyle {
        foreground_color: true,
        floating_width: 4.0,
        dormant_handle_opacity: 0.3,
        active_handle_opacity: 0.4,
        interact_handle_opacity: 0.6,
        floating_allocated_width: 0.0,
        ..ScrollStyle::thin()
    };

    let visuals = &mut style.visuals;
    visuals.panel_fill = palette.panel.into();
    visuals.window_fill = palette.panel.into();
    visuals.window_stroke = Stroke::new(1.0, palette.border);
    visuals.window_corner_radius = CornerRadius::same(CARD_RADIUS);
    visuals.menu_corner_radius = CornerRadius::same(RADIUS + 2);
    let shade = Color32::from_black_alpha(if palette.dark { 110 } else { 36 });
    visuals.window_shadow = Shadow { offset: [0, 8], blur: 28, spread: 0, color: shade };
    visuals.popup_shadow = Shadow { offset: [0, 6], blur: 18, spread: 0, color: shade };
    visuals.disabled_alpha = DISABLED_OPACITY;
    visuals.extreme_bg_color = palette.keys.into();
    visuals.faint_bg_color = palette.canvas.into();
    visuals.weak_text_color = Some(palette.muted.into());
    visuals.selection.bg_fill = palette.entry.tint.into();
    visuals.selection.stroke = Stroke::new(2.0, palette.entry.ink);
    visuals.warn_fg_color = palette.used.ink.into();
    visuals.error_fg_color = palette.wrong.ink.into();
    // A blinking caret would keep an idle window awake.
    visuals.text_cursor.blink = false;

    let widgets = &mut visuals.widgets;
    let edge = palette.border.mix(palette.muted, 0.15);
    for (state, fill, stroke) in [
        (&mut widgets.noninteractive, palette.panel, Stroke::new(1.0, palette.border)),
        (&mut widgets.inactive, palette.panel, Stroke::new(1.0, edge)),
        (&mut widgets.hovered, palette.keys, Stroke::new(1.0, palette.muted)),
        // egui draws the widget that has the keyboard as active.
        (&mut widgets.active, palette.keys, Stroke::new(2.0, palette.entry.ink)),
        (&mut widgets.open, palette.keys, Stroke::new(1.0, edge)),
    ] {
        state.bg_fill = fill.into();
        state.weak_bg_fill = fill.into();
        state.bg_stroke = stroke;
        state.fg_stroke = Stroke::new(1.6, palette.text);
        state.corner_radius = CornerRadius::same(RADIUS - 2);
        state.expansion = 0.0;
    }
}
