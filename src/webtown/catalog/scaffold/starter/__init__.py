"""A site for webtown: its application, flows, tasks and cases."""
