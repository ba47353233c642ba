package android.view;

import android.os.IBinder;
import host.MainThread;

public class View {
    public static final int SYSTEM_UI_FLAG_HIDE_NAVIGATION = 0x2;
    public static final int SYSTEM_UI_FLAG_FULLSCREEN = 0x4;
    public static final int SYSTEM_UI_FLAG_LAYOUT_STABLE = 0x100;
    public static final int SYSTEM_UI_FLAG_LAYOUT_HIDE_NAVIGATION = 0x200;
    public static final int SYSTEM_UI_FLAG_LAYOUT_FULLSCREEN = 0x400;
    public static final int SYSTEM_UI_FLAG_IMMERSIVE_STICKY = 0x1000;

    public interface OnApplyWindowInsetsListener {
        WindowInsets onApplyWindowInsets(View view, WindowInsets insets);
    }

    private OnApplyWindowInsetsListener listener = View::onApplyWindowInsets;

    public IBinder getWindowToken() { return null; }

    public void setSystemUiVisibility(int flags) { MainThread.require(); }

    public void setOnApplyWindowInsetsListener(OnApplyWindowInsetsListener own) { listener = own; }

    public WindowInsets onApplyWindowInsets(WindowInsets insets) { return insets; }

    /** For the host. */
    public void applyInsets(WindowInsets insets) { listener.onApplyWindowInsets(this, insets); }
}
