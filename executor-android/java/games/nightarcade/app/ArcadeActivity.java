package games.nightarcade.app;

import android.animation.ValueAnimator;
import android.app.AlertDialog;
import android.app.NativeActivity;
import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.Intent;
import android.os.Build;
import android.os.Bundle;
import android.os.Process;
import android.os.VibrationEffect;
import android.os.Vibrator;
import android.view.DisplayCutout;
import android.view.View;
import android.view.WindowInsets;
import android.view.WindowManager;
import android.widget.EditText;
import java.io.FileDescriptor;
import java.io.PrintWriter;

/** The few things that only Java can do for the game. {@code src/java.rs} has the other side. */
public final class ArcadeActivity extends NativeActivity {
    static {
        System.loadLibrary("executor_android");
    }

    /** Why the game has stopped, if it has. It outlives an activity, as the game does. */
    private static String failure;

    private final ProgressFiles files = new ProgressFiles(this);

    @Override
    protected void onCreate(Bundle saved) {
        // An activity that is made again, or opened from the recent apps, is handed its first intent again.
        int fromHistory = getIntent().getFlags() & Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY;
        opened(saved == null && fromHistory == 0 ? query(getIntent()) : "");
        super.onCreate(saved);
        if (Build.VERSION.SDK_INT >= Build.VERSION_CODES.P) {
            WindowManager.LayoutParams layout = getWindow().getAttributes();
            layout.layoutInDisplayCutoutMode =
                    WindowManager.LayoutParams.LAYOUT_IN_DISPLAY_CUTOUT_MODE_SHORT_EDGES;
            getWindow().setAttributes(layout);
            getWindow().getDecorView().setOnApplyWindowInsetsListener(ArcadeActivity::followCutOut);
        }
        if (failure != null) {
            showFailure();
        }
    }

    @Override
    protected void onNewIntent(Intent intent) {
        super.onNewIntent(intent);
        opened(query(intent));
    }

    /** The system's bars come back with each dialog, so they are hidden again with each focus. */
    @Override
    @SuppressWarnings("deprecation") // What replaces these flags needs Android 11.
    public void onWindowFocusChanged(boolean hasFocus) {
        super.onWindowFocusChanged(hasFocus);
        if (hasFocus) {
            getWindow().getDecorView().setSystemUiVisibility(View.SYSTEM_UI_FLAG_IMMERSIVE_STICKY
                    | View.SYSTEM_UI_FLAG_FULLSCREEN
                    | View.SYSTEM_UI_FLAG_HIDE_NAVIGATION
                    | View.SYSTEM_UI_FLAG_LAYOUT_STABLE
                    | View.SYSTEM_UI_FLAG_LAYOUT_FULLSCREEN
                    | View.SYSTEM_UI_FLAG_LAYOUT_HIDE_NAVIGATION);
            motionChanged(!ValueAnimator.areAnimatorsEnabled());
        }
    }

    @Override
    protected void onActivityResult(int request, int result, Intent answer) {
        if (result == RESULT_OK && answer != null && answer.getData() != null) {
            files.useChosen(request, answer.getData());
        }
    }

    /** Answers {@code adb shell dumpsys activity games.nightarcade.app [QUERY]}. */
    @Override
    public void dump(String prefix, FileDescriptor file, PrintWriter out, String[] arguments) {
        out.println(state(arguments == null || arguments.length == 0 ? "" : arguments[0]));
    }

    // The game calls the methods below, from its own thread.

    void vibrate(int milliseconds) {
        getSystemService(Vibrator.class)
                .vibrate(VibrationEffect.createOneShot(milliseconds, VibrationEffect.DEFAULT_AMPLITUDE));
    }

    void share(String text) {
        Intent send = new Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, text);
        runOnUiThread(() -> startActivity(Intent.createChooser(send, null)));
    }

    void copy(String text) {
        ClipData clip = ClipData.newPlainText("Night Arcade", text);
        runOnUiThread(() -> getSystemService(ClipboardManager.class).setPrimaryClip(clip));
    }

    void askForPaste() {
        runOnUiThread(() -> {
            ClipData clip = getSystemService(ClipboardManager.class).getPrimaryClip();
            pasted(clip == null ? "" : clip.getItemAt(0).coerceToText(this).toString());
        });
    }

    void giveFile(String name, byte[] content) {
        runOnUiThread(() -> files.askWhereToSave(name, content));
    }

    void askForFile() {
        runOnUiThread(files::askWhatToLoad);
    }

    void editText(int index, String label, String text) {
        runOnUiThread(() -> {
            EditText field = new EditText(this);
            field.setSingleLine();
            field.setText(text);
            field.setSelectAllOnFocus(true);
            field.requestFocus();
            new AlertDialog.Builder(this)
                    .setTitle(label)
                    .setView(field)
                    .setPositiveButton("OK", (dialog, button) -> typed(index, field.getText().toString()))
                    .show();
        });
    }

    void leave() {
        runOnUiThread(this::finish);
    }

    void fail(String cause) {
        runOnUiThread(() -> {
            if (failure == null) {
                failure = cause;
                showFailure();
            }
        });
    }

    private void showFailure() {
        if (isDestroyed()) {
            return;
        }
        new AlertDialog.Builder(this)
                .setTitle("Night Arcade has stopped")
                .setMessage(failure)
                .setCancelable(false)
                .setPositiveButton("Close", (dialog, button) -> {
                    finish();
                    // The game cannot start twice in a process. Unlike exit, this runs no destructor under its threads.
                    Process.killProcess(Process.myPid());
                })
                .show();
    }

    private static String query(Intent intent) {
        String query = intent.getStringExtra("query");
        return query == null ? "" : query;
    }

    private static WindowInsets followCutOut(View view, WindowInsets insets) {
        DisplayCutout hidden = insets.getDisplayCutout();
        if (hidden == null) {
            cutOutChanged(0, 0, 0, 0);
        } else {
            cutOutChanged(hidden.getSafeInsetLeft(), hidden.getSafeInsetTop(),
                    hidden.getSafeInsetRight(), hidden.getSafeInsetBottom());
        }
        return view.onApplyWindowInsets(insets);
    }

    private native void opened(String query);

    private static native void typed(int index, String text);

    private static native void pasted(String text);

    private static native void cutOutChanged(int left, int top, int right, int bottom);

    private static native void motionChanged(boolean isReduced);

    private static native String state(String query);
}
