package android.os;

public class Process {
    public static int myPid() { return (int) ProcessHandle.current().pid(); }

    public static void killProcess(int pid) { Runtime.getRuntime().halt(9); }
}
