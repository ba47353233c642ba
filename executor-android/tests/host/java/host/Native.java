package host;

/** {@code src/activity.rs} has the other side. An activity is known there by a pointer. */
public final class Native {
    private Native() {}

    static native void start(String library);

    static native void waitForWake();

    static native void wake();

    /** Adds a line to the system's log. */
    public static native void note(String line);

    public static native long create(Object activity, String entry, String storage);

    public static native void tell(long activity, String event);

    static native void showWindow(long activity, int width, int height);

    static native void endWindow(long activity);

    static native void input(long activity, int key, int action, float x, float y);

    static native String look(long activity);
}
