package host;

import android.app.NativeActivity;
import android.content.Intent;
import android.os.Bundle;
import android.view.DisplayCutout;
import android.view.WindowInsets;

/** Takes the app's activity through its life, in the order that Android's documents give. */
public final class Task {
    static NativeActivity activity;
    static int[] screen = {390, 844};
    static DisplayCutout cutOut;
    private static Intent intent;
    private static boolean isInFront;

    private Task() {}

    /** Opens the app from its icon. The activity that is there comes back. */
    static void launch(String query) {
        Intent asked = new Intent("android.intent.action.MAIN").putExtra("query", query);
        if (activity == null || activity.isDestroyed()) {
            intent = asked;
            create(null);
        } else {
            activity.performNewIntent(asked);
        }
        show();
    }

    static void show() {
        if (isInFront) {
            return;
        }
        isInFront = true;
        Native.tell(activity.pointer, "start");
        Native.tell(activity.pointer, "resume");
        activity.getWindow().getDecorView().applyInsets(new WindowInsets(cutOut));
        Native.showWindow(activity.pointer, screen[0], screen[1]);
        activity.onWindowFocusChanged(true);
    }

    /** The phone is turned while the app is in front. The manifest keeps the activity through that. */
    static void turn() {
        screen = new int[] {screen[1], screen[0]};
        activity.getWindow().getDecorView().applyInsets(new WindowInsets(cutOut));
        Native.tell(activity.pointer, "turn");
    }

    /** Home, or another app's activity on top. */
    public static void hide() {
        if (isInFront) {
            pause();
            stop(activity);
        }
    }

    public static void finish() {
        hide();
        activity.performDestroy();
    }

    /** As after a change of wallpaper. */
    static void recreate() {
        finish();
        create(new Bundle());
        show();
    }

    /** The app is opened again so soon after its end that the old activity goes only once the new one is up. */
    static void overlap() {
        NativeActivity old = activity;
        pause();
        create(new Bundle());
        show();
        stop(old);
        old.performDestroy();
    }

    private static void pause() {
        isInFront = false;
        activity.onWindowFocusChanged(false);
        Native.tell(activity.pointer, "pause");
    }

    private static void stop(NativeActivity which) {
        Native.endWindow(which.pointer);
        Native.tell(which.pointer, "stop");
    }

    private static void create(Bundle saved) {
        try {
            activity = (NativeActivity) Class.forName(Manifest.activityClass()).getConstructor().newInstance();
        } catch (ReflectiveOperationException error) {
            throw new IllegalStateException(error);
        }
        activity.performCreate(intent, saved);
    }
}
