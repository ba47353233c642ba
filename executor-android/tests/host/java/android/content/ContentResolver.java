package android.content;

import android.net.Uri;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;

public class ContentResolver {
    public final InputStream openInputStream(Uri file) throws FileNotFoundException {
        return new FileInputStream(file.path());
    }

    public final OutputStream openOutputStream(Uri file, String mode) throws FileNotFoundException {
        return new FileOutputStream(file.path());
    }
}
