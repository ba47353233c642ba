package android.view;

public record WindowInsets(DisplayCutout getDisplayCutout) {}
