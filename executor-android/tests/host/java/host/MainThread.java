package host;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** The app's main thread, which runs what is posted to it and what the library has added to its looper. */
public final class MainThread {
    private static final Queue<Runnable> POSTED = new ConcurrentLinkedQueue<>();
    private static final Thread THREAD = Thread.currentThread();

    private MainThread() {}

    public static void post(Runnable task) {
        POSTED.add(task);
        Native.wake();
    }

    /** Views and dialogs may be used on no other thread. */
    public static void require() {
        if (Thread.currentThread() != THREAD) {
            Native.note("MISUSE: a view is used off the main thread");
        }
    }

    static void loop(Runnable first) {
        for (Runnable task = first; ; task = POSTED.poll()) {
            if (task == null) {
                Native.waitForWake();
            } else {
                task.run();
            }
        }
    }
}
