<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="games.nightarcade.app">
    <!-- 26 is the first with AAudio. Google Play asks for 36. -->
    <uses-sdk android:minSdkVersion="26" android:targetSdkVersion="36" />
    <uses-feature android:glEsVersion="0x00030000" android:required="true" />
    <uses-permission android:name="android.permission.VIBRATE" />

    <!-- Only a game stays upright on a tablet. Back reaches only an app that opts out of the predictive gesture. -->
    <application
        android:appCategory="game"
        android:enableOnBackInvokedCallback="false"
        android:icon="@mipmap/icon"
        android:label="Night Arcade"
        android:theme="@android:style/Theme.DeviceDefault.NoActionBar.Fullscreen">
        <activity
            android:name="games.nightarcade.app.ArcadeActivity"
            android:configChanges="orientation|screenSize|smallestScreenSize|screenLayout|density|keyboard|keyboardHidden|navigation|uiMode|locale|layoutDirection|fontScale|colorMode|touchscreen|mcc|mnc"
            android:exported="true"
            android:launchMode="singleTask"
            android:screenOrientation="portrait">
            <meta-data android:name="android.app.lib_name" android:value="executor_android" />
            <meta-data android:name="android.app.func_name" android:value="night_arcade_on_create" />
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
        </activity>
    </application>
</manifest>
