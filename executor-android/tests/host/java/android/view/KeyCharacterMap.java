package android.view;

/** No key types a letter. */
public class KeyCharacterMap {
    public int get(int key, int modifiers) { return 0; }

    public static int getDeadChar(int accent, int letter) { return 0; }

    public int getKeyboardType() { return 5; }
}
