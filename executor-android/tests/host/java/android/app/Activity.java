package android.app;

import android.content.Context;
import android.content.Intent;
import android.net.Uri;
import android.os.Bundle;
import android.view.Window;
import host.MainThread;
import host.Native;
import host.Task;
import java.io.FileDescriptor;
import java.io.PrintWriter;

public class Activity extends Context {
    public static final int RESULT_OK = -1;
    public static final int RESULT_CANCELED = 0;

    /** It outlives the activity, as the picker's task does. */
    private static int request;

    private final Window window = new Window();
    private Intent intent;
    private boolean isDestroyed;

    public final Application getApplication() { return new Application(); }

    public Window getWindow() { return window; }

    public Intent getIntent() { return intent; }

    public boolean isDestroyed() { return isDestroyed; }

    public final void runOnUiThread(Runnable task) { MainThread.post(task); }

    public void finish() {
        Native.note("system: finishes the activity");
        MainThread.post(Task::finish);
    }

    public void startActivity(Intent other) {
        Native.note("system: starts " + other);
        MainThread.post(Task::hide);
    }

    public void startActivityForResult(Intent other, int code) {
        request = code;
        startActivity(other);
    }

    public void onWindowFocusChanged(boolean hasFocus) {}

    public void dump(String prefix, FileDescriptor file, PrintWriter out, String[] arguments) {}

    protected void onCreate(Bundle saved) {}

    protected void onNewIntent(Intent next) {}

    protected void onActivityResult(int code, int result, Intent answer) {}

    protected void onDestroy() {}

    // The methods below are for the host.

    public final void performCreate(Intent first, Bundle saved) {
        intent = first;
        onCreate(saved);
    }

    public final void performNewIntent(Intent next) { onNewIntent(next); }

    public final void performResult(Uri chosen) {
        if (chosen == null) {
            onActivityResult(request, RESULT_CANCELED, null);
        } else {
            onActivityResult(request, RESULT_OK, new Intent("").setData(chosen));
        }
    }

    public final void performDestroy() {
        isDestroyed = true;
        onDestroy();
    }
}
