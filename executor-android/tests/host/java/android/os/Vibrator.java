package android.os;

import host.Native;

public class Vibrator {
    public void vibrate(VibrationEffect effect) { Native.note("system: vibrates for " + effect.milliseconds()); }
}
