package host;

import java.io.File;
import java.io.IOException;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;

/** What the app's manifest says of its activity. */
public final class Manifest {
    private Manifest() {}

    static String activityClass() {
        return ((Element) read().getElementsByTagName("activity").item(0)).getAttribute("android:name");
    }

    public static String metaData(String name) {
        NodeList all = read().getElementsByTagName("meta-data");
        for (int index = 0; index < all.getLength(); index++) {
            Element one = (Element) all.item(index);
            if (one.getAttribute("android:name").equals(name)) {
                return one.getAttribute("android:value");
            }
        }
        throw new IllegalArgumentException("the manifest has no " + name);
    }

    private static Document read() {
        try {
            return DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(new File("AndroidManifest.xml"));
        } catch (IOException | ParserConfigurationException | SAXException error) {
            throw new IllegalStateException(error);
        }
    }
}
