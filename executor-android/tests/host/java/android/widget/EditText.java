package android.widget;

import android.content.Context;
import android.view.View;
import host.MainThread;

public class EditText extends View {
    private static EditText focused;

    private CharSequence text = "";

    public EditText(Context context) { MainThread.require(); }

    /** For the host. */
    public static void type(String typed) { focused.text = typed; }

    public void setSingleLine() {}

    public void setSelectAllOnFocus(boolean selects) {}

    public final void setText(CharSequence own) { text = own; }

    public CharSequence getText() { return text; }

    public final boolean requestFocus() {
        focused = this;
        return true;
    }
}
