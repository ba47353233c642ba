package host;

import android.app.AlertDialog;
import android.net.Uri;
import android.view.DisplayCutout;
import android.widget.EditText;
import java.io.BufferedReader;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;

/** The app's process. Each line of its input is a command, and gets one line in answer. */
public final class Main {
    private Main() {}

    /** The only argument is the folder of the libraries. */
    public static void main(String[] arguments) throws IOException {
        // Opened anew, because the library sends the usual one to the log.
        PrintWriter answers = new PrintWriter(new FileOutputStream("/dev/stdout"), true);
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> {
            error.printStackTrace(answers);
            Runtime.getRuntime().halt(1);
        });
        System.loadLibrary("android");
        Native.start(arguments[0] + "/" + System.mapLibraryName(Manifest.metaData("android.app.lib_name")));
        MainThread.loop(new Thread(() -> {
            new BufferedReader(new InputStreamReader(System.in)).lines()
                    .forEach(line -> MainThread.post(() -> answers.println(obey(line))));
            Runtime.getRuntime().halt(0);
        })::start);
    }

    private static String obey(String line) {
        String[] parts = line.split(" ", 2);
        String rest = parts.length > 1 ? parts[1] : "";
        switch (parts[0]) {
            case "dump" -> {
                StringWriter text = new StringWriter();
                Task.activity.dump("", null, new PrintWriter(text), rest.isEmpty() ? null : new String[] {rest});
                return text.toString().strip();
            }
            case "look" -> {
                return Native.look(Task.activity.pointer);
            }
            case "screen" -> Task.screen = numbers(rest);
            case "cut-out" -> Task.cutOut = new DisplayCutout(numbers(rest));
            case "launch" -> Task.launch(rest);
            case "turn" -> Task.turn();
            case "home" -> Task.hide();
            case "recreate" -> Task.recreate();
            case "overlap" -> Task.overlap();
            case "input" -> {
                int[] event = numbers(rest);
                Native.input(Task.activity.pointer, event[0], event[1], event[2], event[3]);
            }
            case "choose" -> {
                Task.activity.performResult(rest.isEmpty() ? null : new Uri(rest));
                Task.show();
            }
            case "type" -> EditText.type(rest);
            case "press-dialog" -> AlertDialog.pressShown();
            default -> throw new IllegalArgumentException(line);
        }
        return "null";
    }

    private static int[] numbers(String words) {
        return Arrays.stream(words.split(" ")).mapToInt(Integer::parseInt).toArray();
    }
}
