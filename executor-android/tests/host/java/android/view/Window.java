package android.view;

import host.MainThread;

public class Window {
    private final View view = new View();

    public View getDecorView() { return view; }

    public final WindowManager.LayoutParams getAttributes() { return new WindowManager.LayoutParams(); }

    public void setAttributes(WindowManager.LayoutParams layout) { MainThread.require(); }
}
