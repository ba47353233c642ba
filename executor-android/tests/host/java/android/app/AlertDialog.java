package android.app;

import android.content.Context;
import android.content.DialogInterface;
import android.view.View;
import host.MainThread;
import host.Native;

public class AlertDialog {
    private static DialogInterface.OnClickListener shown;

    /** For the host. */
    public static void pressShown() { shown.onClick(null, -1); }

    public static class Builder {
        private String text = "";
        private DialogInterface.OnClickListener listener;

        public Builder(Context context) {}

        public Builder setTitle(CharSequence title) { return setMessage(title); }

        public Builder setMessage(CharSequence message) {
            text += " " + message;
            return this;
        }

        public Builder setView(View view) { return this; }

        public Builder setCancelable(boolean isCancelable) { return this; }

        public Builder setPositiveButton(CharSequence label, DialogInterface.OnClickListener pressed) {
            listener = pressed;
            return this;
        }

        public AlertDialog show() {
            MainThread.require();
            shown = listener;
            Native.note("system: shows a dialog:" + text.replace('\n', ' '));
            return new AlertDialog();
        }
    }
}
