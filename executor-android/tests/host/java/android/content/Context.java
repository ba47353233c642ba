package android.content;

import android.content.res.AssetManager;
import android.os.Vibrator;
import java.io.File;

public abstract class Context {
    public static final String INPUT_METHOD_SERVICE = "input_method";

    public AssetManager getAssets() { return new AssetManager(); }

    public ContentResolver getContentResolver() { return new ContentResolver(); }

    public File getFilesDir() { return folder("files"); }

    public File getCacheDir() { return folder("cache"); }

    public Object getSystemService(String name) { return null; }

    public final <T> T getSystemService(Class<T> kind) { return kind.cast(kind == Vibrator.class ? new Vibrator() : new ClipboardManager()); }

    private static File folder(String name) {
        File folder = new File(name).getAbsoluteFile();
        folder.mkdir();
        return folder;
    }
}
