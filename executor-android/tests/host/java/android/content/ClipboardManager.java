package android.content;

import host.Native;

public class ClipboardManager {
    private static ClipData primary;

    public void setPrimaryClip(ClipData clip) {
        primary = clip;
        Native.note("system: copies " + clip.getItemAt(0).coerceToText(null));
    }

    public ClipData getPrimaryClip() {
        return primary;
    }
}
