package android.net;

public record Uri(String path) {}
