package android.view;

public record DisplayCutout(int[] edges) {
    public int getSafeInsetLeft() { return edges[0]; }

    public int getSafeInsetTop() { return edges[1]; }

    public int getSafeInsetRight() { return edges[2]; }

    public int getSafeInsetBottom() { return edges[3]; }
}
