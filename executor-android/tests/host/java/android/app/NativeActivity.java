package android.app;

import android.os.Bundle;
import host.Manifest;
import host.Native;

public class NativeActivity extends Activity {
    /** For the host. */
    public long pointer;

    @Override
    protected void onCreate(Bundle saved) {
        pointer = Native.create(this, Manifest.metaData("android.app.func_name"), getFilesDir().getPath());
    }

    @Override
    public void onWindowFocusChanged(boolean hasFocus) { Native.tell(pointer, hasFocus ? "focus" : "blur"); }

    @Override
    protected void onDestroy() { Native.tell(pointer, "destroy"); }
}
