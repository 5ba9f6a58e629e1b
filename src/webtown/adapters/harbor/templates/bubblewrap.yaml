    # Docker's defaults forbid the namespaces with which bubblewrap keeps a candidate from the site's source.
    security_opt: [seccomp=unconfined, apparmor=unconfined, systempaths=unconfined]
