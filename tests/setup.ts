import { Store } from '#engine/apiserver/store.ts';

Store.freezeObjects = true;
