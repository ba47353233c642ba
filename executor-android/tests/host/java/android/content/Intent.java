package android.content;

import android.net.Uri;
import java.util.Map;
import java.util.TreeMap;

public class Intent {
    public static final String ACTION_SEND = "android.intent.action.SEND";
    public static final String ACTION_CREATE_DOCUMENT = "android.intent.action.CREATE_DOCUMENT";
    public static final String ACTION_OPEN_DOCUMENT = "android.intent.action.OPEN_DOCUMENT";
    public static final String CATEGORY_OPENABLE = "android.intent.category.OPENABLE";
    public static final String EXTRA_TEXT = "android.intent.extra.TEXT";
    public static final String EXTRA_TITLE = "android.intent.extra.TITLE";
    public static final int FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY = 0x100000;

    private final String action;
    private final Map<String, String> extras = new TreeMap<>();
    private Uri data;

    public Intent(String action) { this.action = action; }

    public static Intent createChooser(Intent target, CharSequence title) { return new Intent("a chooser for " + target); }

    public Intent setType(String type) { return putExtra("type", type); }

    public Intent addCategory(String category) { return putExtra("category", category); }

    public Intent putExtra(String name, String value) {
        extras.put(name, value);
        return this;
    }

    public String getStringExtra(String name) { return extras.get(name); }

    public Intent setData(Uri file) {
        data = file;
        return this;
    }

    public Uri getData() { return data; }

    public int getFlags() { return 0; }

    @Override
    public String toString() { return action + " " + extras; }
}
