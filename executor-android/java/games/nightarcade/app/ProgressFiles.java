package games.nightarcade.app;

import android.app.Activity;
import android.content.ActivityNotFoundException;
import android.content.Intent;
import android.net.Uri;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;

/** Saves and loads a progress file through the system's own picker, which needs no permission. */
final class ProgressFiles {
    private static final int SAVE = 1;
    private static final int LOAD = 2;
    private static final String NO_PICKER = "this device has no app for choosing files";

    private final Activity activity;

    ProgressFiles(Activity activity) {
        this.activity = activity;
    }

    void askWhereToSave(String name, byte[] content) {
        try {
            Files.write(waiting().toPath(), content);
            Intent create = new Intent(Intent.ACTION_CREATE_DOCUMENT)
                    .addCategory(Intent.CATEGORY_OPENABLE)
                    .setType("application/octet-stream")
                    .putExtra(Intent.EXTRA_TITLE, name);
            activity.startActivityForResult(create, SAVE);
        } catch (IOException error) {
            saved(cause(error));
        } catch (ActivityNotFoundException error) {
            saved(NO_PICKER);
        }
    }

    void askWhatToLoad() {
        try {
            Intent open = new Intent(Intent.ACTION_OPEN_DOCUMENT).addCategory(Intent.CATEGORY_OPENABLE).setType("*/*");
            activity.startActivityForResult(open, LOAD);
        } catch (ActivityNotFoundException error) {
            loaded(new byte[0], NO_PICKER);
        }
    }

    /** The file may be on a server, so it gets a thread of its own. */
    void useChosen(int request, Uri file) {
        new Thread(request == SAVE ? () -> save(file) : () -> load(file)).start();
    }

    /** What is to be saved waits on the disk, since the process may be killed while the picker is up. */
    private File waiting() {
        return new File(activity.getCacheDir(), "progress");
    }

    private void save(Uri file) {
        try {
            byte[] content = Files.readAllBytes(waiting().toPath());
            try (OutputStream out = activity.getContentResolver().openOutputStream(file, "wt")) {
                out.write(content);
            }
            saved("");
        } catch (IOException | RuntimeException error) {
            saved(cause(error));
        }
    }

    /** Reads only enough of a file to refuse one that is too large. */
    private void load(Uri file) {
        try (InputStream in = activity.getContentResolver().openInputStream(file)) {
            ByteArrayOutputStream content = new ByteArrayOutputStream();
            byte[] piece = new byte[65536];
            for (int count; content.size() <= mostBytes() && (count = in.read(piece)) >= 0; ) {
                content.write(piece, 0, count);
            }
            loaded(content.toByteArray(), "");
        } catch (IOException | RuntimeException error) {
            loaded(new byte[0], cause(error));
        }
    }

    private static String cause(Exception error) {
        String message = error.getMessage();
        return message == null || message.isEmpty() ? error.toString() : message;
    }

    private static native int mostBytes();

    /** The problem is empty if there was none. */
    private static native void saved(String problem);

    private static native void loaded(byte[] content, String problem);
}
