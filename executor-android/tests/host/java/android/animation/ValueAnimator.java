package android.animation;

public class ValueAnimator {
    public static boolean areAnimatorsEnabled() { return System.getenv("NO_ANIMATIONS") == null; }
}
