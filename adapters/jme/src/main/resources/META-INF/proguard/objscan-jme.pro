# The engine makes loaders, and the keys in a saved scene, by reflection.
-keep class io.objscan.jme.ObjAssetLoader { public <init>(); }
-keep class io.objscan.jme.ObjKey { public <init>(); }
-keep enum io.objscan.jme.ObjKey$Shading { *; }
