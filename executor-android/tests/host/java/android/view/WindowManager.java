package android.view;

public interface WindowManager {
    class LayoutParams {
        public static final int LAYOUT_IN_DISPLAY_CUTOUT_MODE_SHORT_EDGES = 1;

        public int layoutInDisplayCutoutMode;
    }
}
